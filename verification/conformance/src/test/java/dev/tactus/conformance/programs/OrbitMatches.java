package dev.tactus.conformance.programs;

import dev.tactus.core.Bot;
import dev.tactus.core.spi.Stepper;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.engine.Event;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.examples.orbit.rules.Action;
import dev.tactus.examples.orbit.rules.Orbit;
import dev.tactus.examples.orbit.rules.Space;
import dev.tactus.examples.orbit.server.OrbitBot;
import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.rng.Arc4Random;
import java.util.ArrayList;
import java.util.List;

/** Has bots play orbit, match after match. Prints the fingerprint, and then each tick's hash. */
public final class OrbitMatches {
  public static final int TICKS = 100_000;
  private static final int PLAYERS = 4;
  private static final Stepper<Space, Action> STEPPER = new Stepper<>(Orbit.GAME);

  private final Space space;
  private final List<Seat> seats = new ArrayList<>();

  private OrbitMatches(int number) {
    space = STEPPER.newMatch("match " + number, 0, null, (state, setup) -> {});
    for (int seat = 0; seat < PLAYERS; seat++) {
      var id = new PlayerId(seat);
      seats.add(new Seat(space, id, new OrbitBot(), new Arc4Random(number + " " + seat)));
      STEPPER.apply(space, new TickEvent.FromServer<>(new RoomEvent.Joined(id, "Ape", true)));
    }
    STEPPER.apply(space, new TickEvent.FromServer<>(new RoomEvent.Started()));
  }

  public static void main(String[] arguments) {
    System.out.println(Fingerprint.of(Orbit.GAME));
    int matches = 1;
    var match = new OrbitMatches(matches);
    for (int tick = 1; tick <= TICKS; tick++) {
      if (match.space.phase() == Phase.FINISHED) {
        match = new OrbitMatches(++matches);
      }
      System.out.println(match.step());
    }
    System.out.println(matches + " matches");
  }

  private int step() {
    STEPPER.beginTick(space, space.tick() + 1);
    seats.forEach(seat -> seat.bot.act(space, seat.id, seat));
    STEPPER.endTick(space);
    StateCodec<Space> codec = Orbit.GAME.stateCodec();
    if (space.tick() % 100 == 0) {
      // The codec is compiled for browsers too, so the match goes on from a snapshot.
      codec.copyInto(codec.fromBytes(codec.toBytes(space)), space);
    }
    return codec.hash(space);
  }

  private record Seat(Space space, PlayerId id, OrbitBot bot, Arc4Random random)
      implements Bot.Controls<Action> {
    @Override
    public void send(Action action) {
      var event = new Event<>(space.tick(), id, action);
      try {
        STEPPER.validate(space, event);
      } catch (InvalidEvent refused) {
        return;
      }
      STEPPER.handle(space, event);
    }

    @Override
    public void request(Request request) {
      throw new IllegalStateException("Orbit has no referee");
    }
  }
}
