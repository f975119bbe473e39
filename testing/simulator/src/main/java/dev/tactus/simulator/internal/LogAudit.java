package dev.tactus.simulator.internal;

import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.Stepper;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.room.MatchResult;
import dev.tactus.room.spi.Results;
import dev.tactus.room.spi.log.Changes;
import dev.tactus.room.spi.log.Note;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.RoomWrite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Plays the stored log from its start, and holds it against every tick that a client confirmed. */
final class LogAudit<S extends GameState, I> {
  final Map<PlayerId, List<I>> inputs = new HashMap<>();
  final List<ServerEvent> serverEvents = new ArrayList<>();
  int lastEventTick;

  private final Game<S, I> game;
  private final Stepper<S, I> stepper;
  private final TickHashes confirmed;
  private final UnaryOperator<PlayerId> holderOf;
  private final S state;
  private long rematches;

  LogAudit(
      Game<S, I> game, SimStore store, TickHashes confirmed, UnaryOperator<PlayerId> holderOf) {
    this.holderOf = holderOf;
    this.game = game;
    this.confirmed = confirmed;
    stepper = new Stepper<>(game);
    state = game.stateCodec().fromBytes(RoomImage.fromBytes(store.history.get(0).bytes()).state());
    var frames = new FrameCodec<>(game);
    for (RoomWrite write : store.history) {
      if (write.kind() == RoomWrite.Kind.SNAPSHOT) {
        checkSnapshot(RoomImage.fromBytes(write.bytes()));
      } else {
        Changes changes = Changes.fromBytes(write.bytes());
        TickFrame<I> frame = frames.read(new ByteReader(changes.frame()), 0);
        // Beyond its own horizon lies only a tick on which the rules threw.
        if (frame.tick() <= write.horizon()) {
          play(frame, changes.handled());
        }
      }
    }
    runQuietly(store.horizon);
    checkResults(store.history);
    if (confirmed.nextKnown(state.tick() + 1) >= 0) {
      throw new Violation("A client confirmed a tick after the stored horizon, " + state.tick());
    }
  }

  /** Every match that started has one result, which says whether its rules finished it. */
  private void checkResults(List<RoomWrite> history) {
    List<MatchResult> results =
        history.stream()
            .flatMap(write -> write.notes().stream())
            .flatMap(
                note ->
                    note instanceof Note.Ended ended
                        ? Stream.of(Results.read(ended.result()))
                        : Stream.empty())
            .toList();
    long started = serverEvents.stream().filter(RoomEvent.Started.class::isInstance).count();
    long finished = rematches + (state.phase() == Phase.FINISHED ? 1 : 0);
    long reportedFinished =
        results.stream().filter(it -> it.ending() == MatchResult.Ending.FINISHED).count();
    if (results.size() != started
        || results.stream().map(MatchResult::id).distinct().count() != started
        || reportedFinished != finished) {
      throw new Violation(
          started
              + " matches started and "
              + finished
              + " finished, but the results are "
              + results);
    }
  }

  private void checkSnapshot(RoomImage image) {
    runQuietly(image.tick());
    if (image.hash() != game.stateCodec().hash(state)) {
      throw new Violation(
          "The snapshot of tick "
              + image.tick()
              + " differs from the log before it: "
              + game.stateCodec().diff(game.stateCodec().fromBytes(image.state()), state, 3));
    }
  }

  private void play(TickFrame<I> frame, List<Changes.Handled> handled) {
    if (frame.tick() <= state.tick()) {
      throw new Violation("The log holds tick " + frame.tick() + " after tick " + state.tick());
    }
    runQuietly(frame.tick() - 1);
    stepper.run(state, frame);
    check();
    for (TickEvent<I> event : frame.events()) {
      lastEventTick = frame.tick();
      if (event instanceof TickEvent.FromPlayer<I> input) {
        PlayerId sender = input.event().sender();
        // What a stand-in sends in a player's name is not counted as handled.
        int holder = holderOf.apply(sender).value();
        if (handled.stream().anyMatch(each -> each.player() == holder)) {
          inputs.computeIfAbsent(sender, unused -> new ArrayList<>()).add(input.event().input());
        }
      } else if (event instanceof TickEvent.FromServer<I> issued) {
        serverEvents.add(issued.event());
      } else {
        rematches++;
      }
    }
  }

  private void runQuietly(int tick) {
    while (state.tick() < tick) {
      int next = confirmed.nextKnown(state.tick() + 1);
      stepper.runQuietly(state, next < 0 ? tick : Math.min(next, tick));
      check();
    }
  }

  private void check() {
    if (confirmed.contradicts(state.tick(), game.stateCodec().hash(state))) {
      throw new Violation("The log gives another tick " + state.tick() + " than clients confirmed");
    }
  }
}
