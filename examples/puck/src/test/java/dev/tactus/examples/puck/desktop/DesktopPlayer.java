package dev.tactus.examples.puck.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.client.ClientStatus;
import dev.tactus.client.JoinOptions;
import dev.tactus.examples.puck.rules.Puck;
import dev.tactus.jvm.TactusClient;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.util.concurrent.FutureTask;
import javax.imageio.ImageIO;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;

/**
 * Plays the Swing client with real key events, as told on standard input. It is a process of its
 * own because a JVM chooses its display when it starts.
 */
final class DesktopPlayer {
  private DesktopPlayer() {}

  public static void main(String[] args) throws Exception {
    var options = JoinOptions.defaults().withRoom(args[1]).withName(args[2]);
    var client = TactusClient.join(Puck.GAME, args[0], options);
    var opening = new FutureTask<>(() -> new PuckWindow(client).open(client::close));
    SwingUtilities.invokeLater(opening);
    JFrame window = opening.get();
    var robot = new Robot();
    var commands = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String command; (command = commands.readLine()) != null; ) {
      robot.waitForIdle();
      if (command.equals("hold up")) {
        // With no window manager, only a click gives the window the keyboard.
        robot.mouseMove(window.getX() + 50, window.getY() + 50);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        robot.waitForIdle();
        robot.keyPress(KeyEvent.VK_UP);
      } else if (command.endsWith(".png")) {
        ImageIO.write(robot.createScreenCapture(window.getBounds()), "png", new File(command));
      }
      ClientStatus status = client.status();
      System.out.println(status.checkedTick() + " " + status.desyncs());
    }
    SwingUtilities.invokeLater(window::dispose);
  }
}
