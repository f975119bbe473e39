package dev.tactus.room.internal;

import dev.tactus.core.internal.Declared;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.internal.Header;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Referee;
import dev.tactus.room.RefereeContext;
import dev.tactus.room.internal.log.RefereeImage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs one room's referee, so that each callback happens whole or not at all. */
final class RefereeDesk<S extends GameState, P> implements RefereeContext<S, P> {
  private final Room<S, ?> room;
  private final Referee<S, P> referee;
  private final StateCodec<P> codec;
  private final ArrayDeque<Consumer<RefereeContext<S, P>>> posted = new ArrayDeque<>(0);
  private final List<Runnable> deeds = new ArrayList<>();
  private P secrets;
  private RefereeImage saved;
  private int wakeTick;
  private boolean inCallback;
  private boolean secretsTouched;
  private boolean unstored;

  RefereeDesk(Room<S, ?> room, HostedGame.Refereeing<S, P> refereeing) {
    this.room = room;
    referee = refereeing.referee();
    codec = refereeing.secrets();
    secrets = codec.create();
    saved = new RefereeImage(codec.toBytes(secrets), Header.NEVER);
    wakeTick = Header.NEVER;
  }

  void restore(@Nullable RefereeImage image) {
    if (image != null) {
      load(image);
    }
    posted.add(referee::onRecovered);
  }

  void startAfresh() {
    load(new RefereeImage(codec.toBytes(codec.create()), Header.NEVER));
    unstored = true;
  }

  private void load(RefereeImage image) {
    saved = image;
    secrets = codec.fromBytes(image.secrets());
    wakeTick = image.wakeTick();
  }

  RefereeImage image() {
    return saved;
  }

  /** Returns the referee's image if it changed since the last call. */
  @Nullable RefereeImage takeChange() {
    boolean changed = unstored;
    unstored = false;
    return changed ? saved : null;
  }

  /** Returns the first tick for which the referee has work, which may have passed. */
  int nextTick() {
    return posted.isEmpty() ? wakeTick : 0;
  }

  void answer(PlayerId sender, Request request) {
    call(context -> referee.onRequest(context, sender, request));
  }

  void runTick() {
    if (wakeTick <= state().tick()) {
      wakeTick = Header.NEVER;
      save();
    }
    while (!posted.isEmpty()) {
      callUnasked(posted.removeFirst());
    }
    callUnasked(referee::onTick);
  }

  private void callUnasked(Consumer<RefereeContext<S, P>> callback) {
    try {
      call(callback);
    } catch (RuntimeException | Error thrown) {
      room.host.problem("The referee threw", thrown);
    }
  }

  private void call(Consumer<RefereeContext<S, P>> callback) {
    deeds.clear();
    inCallback = true;
    try {
      callback.accept(this);
      save();
    } catch (RuntimeException | Error thrown) {
      load(saved);
      throw thrown;
    } finally {
      inCallback = false;
    }
    deeds.forEach(Runnable::run);
  }

  private void save() {
    byte[] bytes = secretsTouched ? codec.toBytes(secrets) : saved.secrets();
    secretsTouched = false;
    if (wakeTick != saved.wakeTick() || !Arrays.equals(bytes, saved.secrets())) {
      saved = new RefereeImage(bytes, wakeTick);
      unstored = true;
    }
  }

  @Override
  public String name() {
    return room.spec.name();
  }

  @Override
  public S state() {
    return room.state();
  }

  @Override
  public P secrets() {
    requireCallback();
    secretsTouched = true;
    return secrets;
  }

  @Override
  public Random random() {
    return room.host.random();
  }

  @Override
  public @Nullable String user(PlayerId player) {
    Seat seat = room.roster.seat(player);
    return seat == null ? null : seat.user;
  }

  @Override
  public void issue(ServerEvent event) {
    requireCallback();
    ServerEvent sent = room.sealer.asSent(event);
    deeds.add(() -> room.sealer.applyOwn(sent));
  }

  @Override
  public void tell(PlayerId player, PrivateMessage message) {
    requireCallback();
    byte[] encoded = Declared.toBytes(room.spec.hosted().game().privateMessageCodec(), message);
    deeds.add(() -> room.sealer.tell(player, message, encoded));
  }

  @Override
  public void wakeAt(int tick) {
    requireCallback();
    wakeTick = tick;
  }

  @Override
  public void post(Consumer<RefereeContext<S, P>> task) {
    room.host.execute(
        nowNanos -> {
          room.skipIdleTicks(nowNanos);
          posted.add(task);
        });
  }

  private void requireCallback() {
    if (!inCallback) {
      throw new IllegalStateException("Outside a referee's callback, use post to get back in");
    }
  }
}
