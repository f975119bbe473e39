package dev.tactus.examples.legions.desktop;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.tactus.client.JoinOptions;
import dev.tactus.examples.legions.rules.Legions;
import dev.tactus.jvm.JoinFailure;
import dev.tactus.jvm.TactusClient;

/** Joins a room of legions, and opens a window on it. */
public final class LegionsDesktop {
  private LegionsDesktop() {}

  public static void main(String[] args) {
    if (args.length != 3) {
      System.err.println(
          "Give a server, a room and a name, as in: http://localhost:8080 field Ann");
      System.exit(2);
    }
    var options = JoinOptions.defaults().withRoom(args[1]).withName(args[2]);
    try (var client = TactusClient.join(Legions.GAME, args[0], options)) {
      var window = new Lwjgl3ApplicationConfiguration();
      window.setTitle("Legions");
      window.setWindowedMode(Battlefield.SIDE, Battlefield.SIDE);
      window.setForegroundFPS(60);
      window.disableAudio(true);
      new Lwjgl3Application(new Battlefield(client), window);
      System.out.printf(
          "Checked through tick %d. Desyncs: %d.%n",
          client.status().checkedTick(), client.status().desyncs());
    } catch (JoinFailure refused) {
      System.err.println(refused.getMessage());
      System.exit(1);
    }
  }
}
