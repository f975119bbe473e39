package dev.tactus.testkit;

import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.spi.Header;
import dev.tactus.rng.Arc4Random;
import dev.tactus.testkit.Fault.Kind;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a match again in each of the ways that a client may, and compares with the server. */
final class PeerRuns<S extends GameState, I> {
  private static final String TWIN = "in a second run of the same match";
  private static final String JOINER = "for a player who joined a tick earlier";
  private static final String PREDICTOR = "for a client that rolled back";
  private static final String FORGETTER = "for a client whose transient fields were emptied";
  private static final int MAX_PREDICTED_TICKS = 4;

  private final Inspector<S, I> inspector;
  private final ServerRun<S, I> server;
  private final FrameCodec<I> frames;
  private final int lastTick;

  PeerRuns(Inspector<S, I> inspector, ServerRun<S, I> server) {
    this.inspector = inspector;
    this.server = server;
    frames = new FrameCodec<>(inspector.game);
    lastTick = inspector.match.ticks();
  }

  void checkAll() {
    // First, because a read or a copy would overwrite a static that the state shares.
    inspector.guard(TWIN, this::twin);
    inspector.guard(FORGETTER, this::dropTransientsAtRandom);
    IsolatedGames<S, I> clients = IsolatedGames.of(inspector.game);
    PeerRuns<S, I> joiner = on(clients.joiner());
    joiner.inspector.guard(JOINER, joiner::joinAtEveryTick);
    PeerRuns<S, I> predictor = on(clients.predictor());
    predictor.inspector.guard(PREDICTOR, predictor::rollBackAtEveryTick);
  }

  /** Checks that {@code view} leaves the state of every tick as it is. */
  void checkView(Consumer<S> view) {
    for (inspector.tick = 0; inspector.tick <= lastTick; inspector.tick++) {
      S state = inspector.codec.fromBytes(expected());
      view.accept(state);
      inspector.unchanged(expected(), state, Kind.READER, "the view");
    }
  }

  private PeerRuns<S, I> on(Game<S, I> client) {
    return new PeerRuns<>(new Inspector<>(client, inspector.match), server);
  }

  /** Returns the accepted events of {@code tick}, freshly decoded as a client's are. */
  private TickFrame<I> frame(int tick) {
    return frames.read(new ByteReader(server.ticks.get(tick).frame()), tick - 1);
  }

  private byte[] expected() {
    return server.ticks.get(inspector.tick).state();
  }

  private void twin() {
    inspector.tick = 0;
    S state = inspector.match.start.state(inspector.stepper);
    sharesNothing(state);
    inspector.agree(expected(), state, Kind.TWIN, TWIN);
    for (inspector.tick = 1; inspector.tick <= lastTick; inspector.tick++) {
      List<Effect> effects = run(state);
      sharesNothing(state);
      compare(state, effects, Kind.TWIN, TWIN);
    }
  }

  /** A cache may be dropped at any tick, and must then be rebuilt to the same effect. */
  private void dropTransientsAtRandom() {
    inspector.tick = 0;
    S state = inspector.match.start.state(inspector.stepper);
    if (inspector.codec.types().stream().noneMatch(PeerRuns::hasTransients)) {
      return;
    }
    var chance = new Arc4Random("transients " + inspector.codec.hash(state));
    for (inspector.tick = 1; inspector.tick <= lastTick; inspector.tick++) {
      if (chance.nextInt(3) == 0 || inspector.tick == lastTick) {
        inspector.codec.dropTransients(state);
      }
      compare(state, run(state), Kind.SNAPSHOT, FORGETTER);
    }
  }

  private static boolean hasTransients(@Nullable Class<?> type) {
    return type != null
        && (Stream.of(type.getDeclaredFields())
                .anyMatch(it -> Modifier.isTransient(it.getModifiers()))
            || hasTransients(type.getSuperclass()));
  }

  private void sharesNothing(S state) {
    inspector.codec.forEachMutable(
        state,
        (object, field) -> {
          if (server.mutables.containsKey(object)) {
            throw inspector.fault(
                Kind.STATIC,
                field + " holds a mutable object from outside the state, such as a static's.");
          }
        });
  }

  private void joinAtEveryTick() {
    for (inspector.tick = 0; inspector.tick < lastTick; ) {
      S state = inspector.codec.fromBytes(expected());
      inspector.agree(expected(), state, Kind.SNAPSHOT, "in its snapshot");
      inspector.tick++;
      compare(state, run(state), Kind.SNAPSHOT, JOINER);
    }
  }

  private void rollBackAtEveryTick() {
    inspector.tick = 0;
    S confirmed = inspector.codec.fromBytes(expected());
    S predicted = inspector.codec.copyInto(confirmed, null);
    for (inspector.tick = 1; inspector.tick <= lastTick; inspector.tick++) {
      mispredict(predicted);
      inspector.codec.copyInto(confirmed, predicted);
      compare(predicted, run(predicted), Kind.ROLLBACK, PREDICTOR);
      compare(confirmed, run(confirmed), Kind.ROLLBACK, PREDICTOR);
    }
  }

  /**
   * Runs ahead as a client does: without the server's events, with only some players' inputs, and
   * without what is out of their sight.
   */
  private void mispredict(S state) {
    int first = inspector.tick;
    List<PlayerId> viewers = new ArrayList<>();
    state.players().forEach(player -> viewers.add(player.id()));
    viewers.removeIf(player -> player.value() % 2 != first % 2);
    Header.of(state).viewers = viewers;
    for (int tick = first; tick <= first + first % MAX_PREDICTED_TICKS; tick++) {
      inspector.stepper.beginTick(state, tick);
      for (var event : tick <= lastTick ? frame(tick).events() : List.<TickEvent<I>>of()) {
        if (event instanceof TickEvent.FromPlayer<I> input
            && input.event().sender().value() % 2 == first % 2
            && state.player(input.event().sender()) != null
            && valid(state, input)) {
          inspector.stepper.apply(state, input);
        }
      }
      inspector.stepper.endTick(state);
    }
    Header.of(state).viewers = null;
  }

  private boolean valid(S state, TickEvent.FromPlayer<I> input) {
    try {
      inspector.stepper.validate(state, input.event());
      return true;
    } catch (InvalidEvent refused) {
      return false;
    }
  }

  private List<Effect> run(S state) {
    List<Effect> effects = new ArrayList<>();
    Header.of(state).effects = (effect, tick) -> effects.add(effect);
    inspector.stepper.run(state, frame(inspector.tick));
    Header.of(state).effects = null;
    return effects;
  }

  private void compare(S state, List<Effect> effects, Kind kind, String who) {
    inspector.agree(expected(), state, kind, who);
    inspector.codec.checkTree(state);
    List<Effect> emitted = server.ticks.get(inspector.tick).effects();
    if (kind == Kind.TWIN ? !effects.equals(emitted) : !textOf(effects).equals(textOf(emitted))) {
      throw inspector.fault(
          Kind.EFFECT,
          "the server emitted " + emitted + ", which does not equal " + effects + " " + who + ".");
    }
  }

  // A client's effects are of its own classes, which no equals accepts.
  private static String textOf(List<Effect> effects) {
    return effects.toString().replaceAll("@\\p{XDigit}+", "");
  }
}
