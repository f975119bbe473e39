package dev.tactus.simulator.internal;

import dev.tactus.client.GameClient;
import dev.tactus.core.spi.Declared;
import dev.tactus.core.spi.Stepper;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.room.spi.Order;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * Does at random all that a client, an operator or server code can do to a room, and checks what
 * server code is told of it. A test fails unless every kind of {@link Order}, {@link ClientMessage}
 * and submission gets performed.
 */
final class Operations<S extends GameState, I> {
  /** Longer than any simulated link's delay, so that all of a burst is waiting when it ends. */
  private static final double BURST_MILLIS = 150;

  private static final int MAX_IN_BURST = 12;

  /** The players whom someone tried to kick. */
  final Set<PlayerId> kicked = new HashSet<>();

  private final World<S, I> world;
  private final SplittableRandom random;

  private final List<I> inputs;
  private final List<? extends Request> requests;
  private final List<? extends ServerEvent> events;
  private final List<Order> stored = new ArrayList<>();

  Operations(World<S, I> world, List<I> inputs) {
    this.world = world;
    this.inputs = inputs;

    random = world.random;
    Game<S, I> game = world.hosted.game();
    requests = RandomMessages.of(game.requestCodec(), random);
    // Rules may trust their referee's events, so only those of other server code are made up.
    events =
        RandomMessages.of(
            world.hosted.refereeing() == null ? game.serverEventCodec() : null, random);
  }

  /** Has several operations reach the room in one tick, in a random order. */
  void burst() {
    List<SimClient<S, I>> present = new ArrayList<>(world.clients);
    present.removeIf(client -> !client.status().connected());
    for (int left = random.nextInt(1, MAX_IN_BURST + 1); left > 0; left--) {
      if (present.isEmpty() || random.nextInt(4) == 0) {
        Order order = anyOrder();
        world.time.afterMillis(BURST_MILLIS, () -> give(order));
      } else {
        // The host's operations are the ones that take effect.
        PlayerId host = pick(present).status().host();
        SimClient<S, I> client = pick(present);
        for (SimClient<S, I> other : present) {
          client =
              host != null && host.equals(other.status().player()) && random.nextBoolean()
                  ? other
                  : client;
        }
        client.stallMillis(BURST_MILLIS);
        act(client);
      }
    }
  }

  private void act(SimClient<S, I> client) {
    switch (random.nextInt(16)) {
      case 0 -> client.drive(GameClient::close);
      case 1 -> client.babble(new ClientMessage.OtherVersion().toBytes());
      case 2 -> client.corruptState();
      case 3 -> client.drive(it -> it.say("Hello"));
      default -> submission(pick(List.of(Submit.Kind.values()))).accept(client);
    }
  }

  private Consumer<SimClient<S, I>> submission(Submit.Kind kind) {
    return switch (kind) {
      case INPUT -> client -> any(inputs).ifPresent(client::send);
      case REQUEST ->
          client -> any(requests).ifPresent(asked -> client.submit(it -> it.request(asked)));
      case START -> client -> client.submit(GameClient::start);
      case REMATCH -> client -> client.submit(GameClient::rematch);
      case ADD_BOT -> client -> client.submit(GameClient::addBot);
      case ADD_PLAYER -> client -> client.submit(GameClient::addLocalPlayer);
      case KICK -> client -> client.submit(it -> it.kick(victim()));
    };
  }

  private Order anyOrder() {
    Optional<? extends ServerEvent> event = any(events);
    return switch (random.nextInt(24) / 5) {
      case 4 -> new Order.Reserve("user " + random.nextInt(3), random.nextInt(3));
      case 0 -> new Order.Kick(victim());
      case 1 -> new Order.AnnounceRewind();
      default ->
          event.isPresent() && random.nextBoolean()
              ? Order.Issue.of(world.hosted.game(), event.get())
              : new Order.StartWithBots(random.nextInt(world.hosted.game().minPlayers() + 2));
    };
  }

  /** Now and then someone who has no seat. */
  private PlayerId victim() {
    List<Player> players = world.node.room == null ? List.of() : world.node.room.state().players();
    PlayerId victim =
        players.isEmpty() || random.nextInt(8) == 0
            ? new PlayerId(random.nextInt(12))
            : pick(players).id();
    kicked.add(victim);

    return victim;
  }

  private void give(Order order) {
    if ((order instanceof Order.StartWithBots && world.hosted.bots() == null)
        || (order instanceof Order.Issue issue && !isHarmless(issue))) {
      return;
    }
    boolean[] settled = {false};
    world.node.order(
        order,
        failure -> {
          if (settled[0]) {
            world.troubles.add(new Violation("Server code was told twice of " + order));
          } else if (failure == null) {
            stored.add(order);
          }
          settled[0] = true;
        });
  }

  private boolean isHarmless(Order.Issue issue) {
    if (world.node.room == null) {
      return false;
    }
    Game<S, I> game = world.hosted.game();

    S trial = game.stateCodec().copyInto(world.node.room.state(), null);
    return new Stepper<>(game)
        .survives(trial, Declared.codec(game.serverEventCodec()).fromBytes(issue.event()));
  }

  /** Checks that the log holds each event and kick that server code was told is stored. */
  void audit(List<ServerEvent> logged) {
    List<ServerEvent> unmatched = new ArrayList<>(logged);
    Game<S, I> game = world.hosted.game();
    for (Order order : stored) {
      int at = 0;
      while (at < unmatched.size() && !follows(game, order, unmatched.get(at))) {
        at++;
      }
      if (at < unmatched.size()) {
        unmatched.remove(at);
      } else if (!(order instanceof Order.StartWithBots || order instanceof Order.Reserve)) {
        throw new Violation(
            "Server code was told that " + order + " is stored, but the log lacks it");
      }
    }
  }

  private static boolean follows(Game<?, ?> game, Order order, ServerEvent event) {
    if (order instanceof Order.Issue issue) {
      return !(event instanceof RoomEvent)
          && Arrays.equals(issue.event(), Order.Issue.of(game, event).event());
    }
    return order instanceof Order.Kick kick
        ? event.equals(new RoomEvent.Left(kick.player()))
        : order instanceof Order.AnnounceRewind && event instanceof RoomEvent.Rewound;
  }

  private <T> Optional<T> any(List<T> choices) {
    return choices.isEmpty() ? Optional.empty() : Optional.of(pick(choices));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
