package dev.tactus.simulator.internal;

import dev.tactus.client.ClientListener;
import dev.tactus.client.Frame;
import dev.tactus.client.GameClient;
import dev.tactus.core.Bot;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import dev.tactus.rng.Arc4Random;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A busy player: looks at the screen ten times a second, and acts on half of those or more. */
final class SimPlayer<S extends GameState, I> implements Bot.Controls<I>, ClientListener<S> {
  private static final double MEAN_GAP_MILLIS = 100;

  private final World<S, I> world;
  private final SimClient<S, I> client;
  private final List<I> randomInputs;
  private final @Nullable Bot<S, I> bot;
  private final Arc4Random random;
  private final long untilNanos;
  private @Nullable PlayerId playing;

  SimPlayer(World<S, I> world, SimClient<S, I> client, List<I> randomInputs, long untilNanos) {
    this.world = world;
    this.client = client;
    this.randomInputs = randomInputs;
    this.untilNanos = untilNanos;
    Supplier<? extends Bot<S, I>> bots = world.hosted.bots();
    bot = bots == null ? null : bots.get();
    random = new Arc4Random(Long.toString(world.random.nextLong()));
  }

  void begin() {
    client.client.addListener(this);
    lookAgain();
  }

  private void lookAgain() {
    if (!client.isClosed() && world.time.nowNanos() < untilNanos) {
      world.time.afterMillis(world.random.nextDouble(2 * MEAN_GAP_MILLIS), this::look);
    }
  }

  private void look() {
    if (world.random.nextInt(16) == 0) {
      client.checkPrediction();
    }
    Frame<S> frame = client.client.frame();
    List<PlayerId> seats = frame == null ? List.of() : frame.localPlayers();
    for (PlayerId seat : seats) {
      playing = seat;
      act(Objects.requireNonNull(frame).current(), seat);
    }
    if (!seats.isEmpty()
        && seats.size() < world.hosted.game().maxLocalPlayers()
        && world.random.nextInt(32) == 0) {
      client.submit(GameClient::addLocalPlayer);
    }
    lookAgain();
  }

  private void act(S state, PlayerId me) {
    if (state.phase() == Phase.RUNNING && bot != null) {
      bot.act(state, me, this);
    } else if (state.phase() != Phase.RUNNING && world.random.nextInt(8) == 0) {
      client.submit(state.phase() == Phase.WAITING ? GameClient::start : GameClient::rematch);
    }
    if (!randomInputs.isEmpty() && world.random.nextBoolean()) {
      send(randomInputs.get(world.random.nextInt(randomInputs.size())));
    }
  }

  @Override
  public void send(I input) {
    client.send(Objects.requireNonNull(playing), input);
  }

  @Override
  public void request(Request request) {
    client.submit(machine -> machine.request(Objects.requireNonNull(playing), request));
  }

  @Override
  public Arc4Random random() {
    return random;
  }

  @Override
  public void onMessage(PrivateMessage message) {
    if (bot != null) {
      bot.onMessage(message);
    }
  }
}
