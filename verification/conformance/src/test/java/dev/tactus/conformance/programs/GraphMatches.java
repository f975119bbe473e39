package dev.tactus.conformance.programs;

import dev.tactus.core.Bot;
import dev.tactus.core.spi.Stepper;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.examples.legions.rules.Legions;
import dev.tactus.examples.legions.server.LegionsBot;
import dev.tactus.examples.tumble.rules.Tumble;
import dev.tactus.examples.tumble.server.TumbleBot;
import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.rng.Arc4Random;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Has bots play a match of a game whose state is a graph. The server's state is never copied. A
 * client's is rolled back and replaced by snapshots, and must stay equal to it. Takes the game, a
 * seed and the most ticks; prints the fingerprint, and then the client's hash at each tick.
 */
public final class GraphMatches<S extends GameState, I> {
  private static final int ROLLBACK_EVERY_TICKS = 7;
  private static final int MISPREDICTED_TICKS = 4;
  private static final int JOIN_EVERY_TICKS = 130;

  private final Game<S, I> game;
  private final Supplier<Bot<S, I>> bots;
  private final StateCodec<S> codec;
  private final Stepper<S, I> stepper;
  private final Arc4Random random;
  private final List<Seat> seats = new ArrayList<>();
  private final List<TickEvent<I>> events = new ArrayList<>();
  private final S server;
  private final S confirmed;
  private S client;

  private GraphMatches(Game<S, I> game, Supplier<Bot<S, I>> bots, String seed) {
    this.game = game;
    this.bots = bots;
    codec = game.stateCodec();
    stepper = new Stepper<>(game);
    random = new Arc4Random(seed);
    server = stepper.newMatch(seed, 0, null, (state, setup) -> {});
    while (seats.size() < game.minPlayers()) {
      seatAnother();
    }
    happen(new TickEvent.FromServer<>(new RoomEvent.Started()));
    client = codec.fromBytes(codec.toBytes(server));
    confirmed = codec.create();
  }

  public static void main(String[] arguments) {
    GraphMatches<?, ?> match =
        arguments[0].equals("tumble")
            ? new GraphMatches<>(Tumble.GAME, TumbleBot::new, arguments[1])
            : new GraphMatches<>(Legions.GAME, LegionsBot::new, arguments[1]);
    System.out.println(Fingerprint.of(match.game));
    int ticks = Integer.parseInt(arguments[2]);
    while (match.server.tick() < ticks && match.server.phase() != Phase.FINISHED) {
      System.out.println(match.step());
    }
  }

  private String step() {
    int tick = server.tick() + 1;
    events.clear();
    stepper.beginTick(server, tick);
    boolean isJoin = tick % JOIN_EVERY_TICKS == 0;
    if (isJoin && seats.size() < game.maxPlayers()) {
      seatAnother();
    }
    seats.forEach(seat -> seat.bot.act(server, seat.id, seat));
    stepper.endTick(server);

    if (tick % ROLLBACK_EVERY_TICKS == 0) {
      codec.copyInto(client, confirmed);
      stepper.runQuietly(client, client.tick() + MISPREDICTED_TICKS);
      codec.copyInto(confirmed, client);
    }
    stepper.run(client, new TickFrame<>(tick, events, false, 0));
    int hash = codec.hash(client);
    if (isJoin || server.phase() == Phase.FINISHED) {
      if (hash != codec.hash(server)) {
        throw new IllegalStateException("The client had left the server by tick " + tick);
      }
      client = codec.fromBytes(codec.toBytes(server));
    }
    return Integer.toString(hash);
  }

  private void seatAnother() {
    var seat = new Seat();
    seats.add(seat);
    happen(new TickEvent.FromServer<>(new RoomEvent.Joined(seat.id, "Bot", true)));
  }

  private void happen(TickEvent<I> event) {
    events.add(event);
    stepper.apply(server, event);
  }

  private final class Seat implements Bot.Controls<I> {
    final PlayerId id = new PlayerId(seats.size());
    final Bot<S, I> bot = bots.get();

    @Override
    public void send(I input) {
      var event = new Event<>(server.tick(), id, input);
      stepper.validate(server, event);
      happen(new TickEvent.FromPlayer<>(event));
    }

    @Override
    public void request(Request request) {
      throw new IllegalStateException(game + " has no referee");
    }

    @Override
    public Arc4Random random() {
      return random;
    }
  }
}
