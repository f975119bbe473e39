package dev.tactus.examples.tumble.browser;

import static dev.tactus.examples.tumble.browser.HarbourArt.across;
import static dev.tactus.examples.tumble.browser.HarbourArt.down;

import dev.tactus.browser.Canvas;
import dev.tactus.browser.Colors;
import dev.tactus.browser.Panel;
import dev.tactus.browser.Scene;
import dev.tactus.browser.Sound;
import dev.tactus.browser.View;
import dev.tactus.client.Smoother;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Position;
import dev.tactus.examples.tumble.rules.Commotion;
import dev.tactus.examples.tumble.rules.Crate;
import dev.tactus.examples.tumble.rules.Drone;
import dev.tactus.examples.tumble.rules.Harbour;
import dev.tactus.examples.tumble.rules.Pier;
import dev.tactus.examples.tumble.rules.Solid;
import dev.tactus.examples.tumble.rules.Stick;
import dev.tactus.examples.tumble.rules.Tumble;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Shows the harbour, and flies the player's drone. */
final class TumbleView implements View<Harbour, Stick> {
  static final Sound CLANK = Sound.tone(Sound.Wave.SQUARE, 520, 260, 70);
  static final Sound SPLASH = Sound.tone(Sound.Wave.NOISE, 2400, 500, 350);

  private static final double RIPPLE_SECONDS = 0.6;

  private record Part(PlayerId pilot, int index) {}

  private record Ripple(Commotion splash, double startSeconds) {}

  private final List<Ripple> ripples = new ArrayList<>();

  private final Smoother smoother = new Smoother(2, Pier.TOP);

  @Override
  public void steer(Scene<Harbour, Stick> scene, int dx, int dy) {
    scene.send(new Stick.Fly(dx, -dy));
  }

  @Override
  public void key(Scene<Harbour, Stick> scene, String code, boolean down) {
    if (down && (code.equals("Space") || code.equals("GamepadA"))) {
      scene.send(new Stick.Drop());
    }
  }

  @Override
  public void effect(Scene<Harbour, Stick> scene, Effect effect) {
    var commotion = (Commotion) effect;
    boolean isSplash = commotion.kind() == Commotion.Kind.SPLASH;
    scene.play(isSplash ? SPLASH : CLANK, 0.4);
    if (isSplash) {
      ripples.add(new Ripple(commotion, scene.seconds()));
    }
  }

  @Override
  public void draw(Scene<Harbour, Stick> scene, Canvas canvas) {
    Harbour harbour = scene.current();
    HarbourArt.sky(canvas);
    harbour.depots.forEach(depot -> HarbourArt.pier(canvas, depot, "#8a6a45"));
    harbour.piers.forEach(pier -> HarbourArt.pier(canvas, pier, HarbourArt.NOBODY));
    harbour.drones.forEach(drone -> HarbourArt.pier(canvas, drone.pier, Colors.of(drone.pilot)));
    for (int index = 0; index < harbour.crates.size(); index++) {
      drawCrate(scene, canvas, index);
    }
    harbour.players().forEach(player -> drawDrone(scene, canvas, player));
    HarbourArt.water(canvas, scene.seconds());
    ripples.removeIf(ripple -> scene.seconds() - ripple.startSeconds > RIPPLE_SECONDS);
    for (Ripple ripple : ripples) {
      double age = (scene.seconds() - ripple.startSeconds) / RIPPLE_SECONDS;
      double x = across(ripple.splash.x());
      canvas.faded(1 - age, () -> canvas.ring(x, down(0.7), 6 + 30 * age, 3, "#d8f1ff"));
    }
  }

  private void drawCrate(Scene<Harbour, Stick> scene, Canvas canvas, int index) {
    Crate crate = scene.current().crates.get(index);
    Crate before = scene.previous().crates.get(index);
    // A crate that sank comes back from the sky, and must not be seen to fly there.
    Crate was = Math.abs(before.y() - crate.y()) < Pier.TOP ? before : crate;
    Position place = smoother.at(scene, index, placeOf(was), placeOf(crate));
    double x = across(place.x());
    double y = down(place.y());
    double radians = -crate.getTransform().getRotationAngle();
    for (Drone drone : scene.current().drones) {
      int worth = drone.pier.worthOf(crate);
      if (worth > 0) {
        canvas.at(x, y, radians, () -> HarbourArt.crate(canvas, Colors.of(drone.pilot)));
        canvas.text("" + worth, x, y + 1, 14, "#0f172a");
        return;
      }
    }
    canvas.at(x, y, radians, () -> HarbourArt.crate(canvas, "#c8914f"));
  }

  private void drawDrone(Scene<Harbour, Stick> scene, Canvas canvas, Player player) {
    Drone drone = Objects.requireNonNull(scene.current().droneOf(player.id()));
    Drone was = Objects.requireNonNullElse(scene.previous().droneOf(player.id()), drone);
    List<Solid> now = chainOf(drone);
    List<Solid> before = chainOf(was);
    double[] chain = new double[2 * now.size()];
    for (int at = 0; at < now.size(); at++) {
      Position place =
          smoother.at(
              scene, new Part(player.id(), at), placeOf(before.get(at)), placeOf(now.get(at)));
      chain[2 * at] = across(place.x());
      chain[2 * at + 1] = down(place.y());
    }
    String color = Colors.of(player.id());
    canvas.polyline(2, "#cbd5e1", chain);
    String magnetColor = drone.isMagnetOn() ? color : HarbourArt.NOBODY;
    HarbourArt.magnet(canvas, chain[chain.length - 2], chain[chain.length - 1], magnetColor);
    double tilt = drone.getLinearVelocity().x / 20;
    canvas.at(chain[0], chain[1], tilt, () -> HarbourArt.drone(canvas, color, scene.seconds()));
    String name = player.id().equals(scene.me()) ? "You" : player.name();
    canvas.label(name, chain[0], chain[1] - 28, 14, color);
    String income = "+" + scene.current().worthOf(drone.pier);
    canvas.text(income, across(drone.pier.x()), down(1.35), 15, color);
  }

  private static Position placeOf(Solid solid) {
    return new Position(solid.x(), solid.y());
  }

  private static List<Solid> chainOf(Drone drone) {
    var parts = new ArrayList<Solid>(List.of(drone));
    parts.addAll(drone.links);
    parts.add(drone.magnet);
    return parts;
  }

  @Override
  public String ending(Scene<Harbour, Stick> scene) {
    return scene.current().ticksLeft == 0 ? "Time is up." : "No opponent was left.";
  }

  @Override
  public void describe(Scene<Harbour, Stick> scene, Panel panel) {
    Harbour harbour = scene.current();
    int seconds = (harbour.ticksLeft + Tumble.TICKS_PER_SECOND - 1) / Tumble.TICKS_PER_SECOND;
    if (scene.me() != null && harbour.phase() == Phase.RUNNING) {
      panel.holdButton("Drop", () -> scene.send(new Stick.Drop()), () -> {});
    }
    panel.banner(seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60);
    panel.heading("Points");
    for (Player player : harbour.players()) {
      panel.player(player, "" + Objects.requireNonNull(harbour.droneOf(player.id())).points);
    }
  }
}
