package dev.tactus.examples.puck.desktop;

import dev.tactus.jvm.JoinFailure;
import dev.tactus.lan.Lan;
import java.util.concurrent.CountDownLatch;
import javax.swing.SwingUtilities;

/** Plays puck on the local network, with no server: one player's desktop hosts the room. */
public final class PuckLan {
  private PuckLan() {}

  public static void main(String[] args) throws InterruptedException {
    // Closing the network hands a hosted room over to another player.
    try (Lan lan = Lan.open()) {
      var session = new LanPicker(lan).pick();
      if (session != null) {
        System.out.println("Browsers can join at " + session.pageAddress());
        var closed = new CountDownLatch(1);
        SwingUtilities.invokeLater(() -> new PuckWindow(session.client()).open(closed::countDown));
        closed.await();
      }
    } catch (JoinFailure | IllegalStateException | IllegalArgumentException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }
}
