package dev.tactus.room.internal;

import dev.tactus.core.spi.Declared;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.spi.Header;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Referee;
import dev.tactus.room.RefereeContext;
import dev.tactus.room.spi.Blame;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.room.spi.SealedTick;
import dev.tactus.room.spi.log.Note;
import dev.tactus.room.spi.log.RefereeImage;
import dev.tactus.room.spi.log.RoomImage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one room's referee. A callback's secrets, events and messages take effect together or not at
 * all.
 */
final class RefereeRunner<S extends GameState, P> implements RefereeContext<S, P> {
  private static final int MAX_LETTER_LENGTH = 65_536;

  private record Published(String topic, String text) {}

  private final RoomSpec<S, ?> spec;
  private final Supplier<String> matchId;
  private final List<Published> published = new ArrayList<>(0);
  private final RoomServices services;
  private final S state;
  private final Referee<S, P> referee;
  private final StateCodec<P> codec;
  private final ArrayDeque<Consumer<RefereeContext<S, P>>> posted = new ArrayDeque<>(0);
  private final List<ServerEvent> issued = new ArrayList<>(0);
  private final List<SealedTick.Told> told = new ArrayList<>(0);

  /** As the last callback that succeeded left them. */
  private RefereeImage saved;

  /** Null until they are next read from {@link #saved}. */
  private @Nullable P secrets;

  private boolean secretsTouched;
  private int wakeTick;

  /** Null outside a callback. */
  private Agenda.@Nullable SeatFacts seats;

  RefereeRunner(
      RoomSpec<S, ?> spec,
      HostedGame.Refereeing<S, P> refereeing,
      RoomServices services,
      S state,
      Supplier<String> matchId,
      @Nullable RoomImage image) {
    this.matchId = matchId;
    this.spec = spec;
    this.services = services;
    this.state = state;
    referee = refereeing.referee();
    codec = refereeing.secrets();
    saved = image == null || image.referee() == null ? blank(codec) : image.referee();
    if (image != null) {
      posted.add(referee::onRecovered);
    }
  }

  private static <P> RefereeImage blank(StateCodec<P> codec) {
    return new RefereeImage(codec.toBytes(codec.create()), Header.NEVER);
  }

  void startAfresh() {
    saved = blank(codec);
    secrets = null;
  }

  /** Returns an image that equals an earlier one only if nothing has changed since. */
  RefereeImage image() {
    return saved;
  }

  /** Returns the first tick for which the referee has work, which may have passed. */
  int nextTick() {
    return posted.isEmpty() ? saved.wakeTick() : 0;
  }

  void answer(OpenTick<S, ?> tick, PlayerId sender, Request request) {
    call(tick, context -> referee.onRequest(context, sender, request));
  }

  void runTick(OpenTick<S, ?> tick) {
    if (saved.wakeTick() <= state.tick()) {
      saved = new RefereeImage(saved.secrets(), Header.NEVER);
    }
    while (!posted.isEmpty()) {
      callUnasked(tick, posted.removeFirst());
    }
    callUnasked(tick, referee::onTick);
  }

  private void callUnasked(OpenTick<S, ?> tick, Consumer<RefereeContext<S, P>> callback) {
    Throwable thrown =
        tick.attempt(
            () -> call(tick, callback), cause -> "The referee threw, or the rules on its event");
    // Nobody would ask again, so the room is loaded again from before this tick.
    if (thrown != null && Blame.isTheJvms(thrown)) {
      throw new IllegalStateException("The referee could not be run", thrown);
    }
  }

  private void call(OpenTick<S, ?> tick, Consumer<RefereeContext<S, P>> callback) {
    issued.clear();
    told.clear();
    published.clear();
    secretsTouched = false;
    wakeTick = saved.wakeTick();
    seats = tick.agenda.seats();
    try {
      callback.accept(this);
      byte[] bytes = secretsTouched ? codec.toBytes(secrets()) : saved.secrets();
      boolean same = wakeTick == saved.wakeTick() && Arrays.equals(bytes, saved.secrets());
      RefereeImage after = same ? saved : new RefereeImage(bytes, wakeTick);
      issued.forEach(tick.live::apply);
      tick.messages.addAll(told);
      for (Published each : published) {
        String id = matchId() + "-" + state.tick() + "-" + tick.notes.size();
        tick.notes.add(new Note.Letter(id, each.topic, each.text));
      }
      saved = after;
    } catch (RuntimeException | Error thrown) {
      secrets = null;
      throw thrown;
    } finally {
      seats = null;
    }
  }

  @Override
  public String name() {
    return spec.name();
  }

  @Override
  public String matchId() {
    return matchId.get();
  }

  @Override
  public S state() {
    return state;
  }

  @Override
  public P secrets() {
    requireCallback();
    secretsTouched = true;
    if (secrets == null) {
      secrets = codec.fromBytes(saved.secrets());
    }
    return secrets;
  }

  @Override
  public Random random() {
    return services.random();
  }

  @Override
  public @Nullable String user(PlayerId player) {
    return requireCallback().userOf(player);
  }

  @Override
  public void issue(ServerEvent event) {
    requireCallback();
    issued.add(Declared.asSent(spec.hosted().game().serverEventCodec(), event));
  }

  @Override
  public void tell(PlayerId player, PrivateMessage message) {
    requireCallback();
    byte[] encoded = Declared.toBytes(spec.hosted().game().privateMessageCodec(), message);
    told.add(new SealedTick.Told(player, message.getClass(), encoded));
  }

  @Override
  public void publish(String topic, String text) {
    requireCallback();
    if (topic.length() + text.length() > MAX_LETTER_LENGTH) {
      throw new IllegalArgumentException(
          "A topic and its text can have at most " + MAX_LETTER_LENGTH + " characters");
    }
    published.add(new Published(topic, text));
  }

  @Override
  public void wakeAt(int tick) {
    requireCallback();
    wakeTick = tick;
  }

  @Override
  public void post(Consumer<RefereeContext<S, P>> task) {
    services.roomThread().accept(() -> posted.add(task));
  }

  private Agenda.SeatFacts requireCallback() {
    if (seats == null) {
      throw new IllegalStateException("Outside a referee's callback, use post to get back in");
    }
    return seats;
  }
}
