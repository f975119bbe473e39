package dev.tactus.examples.puck.desktop;

import dev.tactus.client.JoinOptions;
import dev.tactus.examples.puck.rules.Puck;
import dev.tactus.jvm.JoinFailure;
import dev.tactus.jvm.TactusClient;
import javax.swing.SwingUtilities;

/** Plays puck in a window. */
public final class PuckDesktop {
  private PuckDesktop() {}

  /** Takes a server's address, a room and a player's name. */
  public static void main(String[] args) {
    if (args.length != 3) {
      System.err.println("Usage: PuckDesktop ADDRESS ROOM NAME");
      System.exit(2);
    }
    try {
      var options = JoinOptions.defaults().withRoom(args[1]).withName(args[2]);
      var client = TactusClient.join(Puck.GAME, args[0], options);
      SwingUtilities.invokeLater(() -> new PuckWindow(client).open(client::close));
    } catch (JoinFailure | IllegalArgumentException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }
}
