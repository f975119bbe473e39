package dev.tactus.examples.puck.rules;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.examples.puck.rules.Rink.Box;

/** Gives each player a box, and moves it. */
final class BoxEngine implements Engine<Rink, Steer> {
  private static final int SPEED = 6;

  @Override
  public void handleServerEvent(Rink rink, ServerEvent event) {
    if (event instanceof RoomEvent.Joined joined) {
      var box = new Box();
      box.team = rink.team(0).size() > rink.team(1).size() ? 1 : 0;
      rink.boxes.put(joined.player(), box);
      place(rink, box);
    } else if (event instanceof RoomEvent.Away away) {
      rink.boxOf(away.player()).steer = new Steer(0, 0);
    } else if (event instanceof RoomEvent.Left left) {
      rink.boxes.remove(left.player());
    }
  }

  @Override
  public void validate(Rink rink, Event<Steer> event) {
    Steer steer = event.input();
    InvalidEvent.require(
        steer.dx() >= -1 && steer.dx() <= 1 && steer.dy() >= -1 && steer.dy() <= 1,
        "A direction is -1, 0 or 1.");
  }

  @Override
  public void handle(Rink rink, Event<Steer> event) {
    rink.boxOf(event.sender()).steer = event.input();
  }

  @Override
  public void update(Rink rink) {
    for (Box box : rink.boxes.values()) {
      // A pixel at a time, so that a box stops flush against an obstacle and slides along it.
      for (int step = 0; step < SPEED; step++) {
        box.x += fits(rink, box, box.x + box.steer.dx(), box.y) ? box.steer.dx() : 0;
        box.y += fits(rink, box, box.x, box.y + box.steer.dy()) ? box.steer.dy() : 0;
      }
    }
  }

  /** Puts a box in front of its goal or, if that is taken, at a free place nearby. */
  static void place(Rink rink, Box box) {
    box.x = box.team == 0 ? 100 : Rink.WIDTH - 100;
    box.y = Rink.HEIGHT / 2;
    while (!fits(rink, box, box.x, box.y)) {
      box.x = box.team * Rink.WIDTH / 2 + rink.random().nextInt(50, Rink.WIDTH / 2 - 50);
      box.y = rink.random().nextInt(Rink.HEIGHT);
    }
  }

  private static boolean fits(Rink rink, Box box, int x, int y) {
    for (Box other : rink.boxes.values()) {
      if (other != box && Math.abs(other.x - x) < Box.SIZE && Math.abs(other.y - y) < Box.SIZE) {
        return false;
      }
    }
    return Math.min(Math.min(x, Rink.WIDTH - x), Math.min(y, Rink.HEIGHT - y)) >= Box.SIZE / 2;
  }
}
