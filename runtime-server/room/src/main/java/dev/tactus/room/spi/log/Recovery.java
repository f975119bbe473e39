package dev.tactus.room.spi.log;

import dev.tactus.core.spi.FrameCodec;
import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.room.HostedGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rebuilds a room from its newest segment, which other rules may have written. */
public final class Recovery {
  private Recovery() {}

  /**
   * Returns the room, under the rules of {@code hosted}, as it stands at {@code horizon}. It stands
   * at an earlier tick only if the rules throw before that, or {@link
   * HostedGame#withRestartFromSnapshot} had to be used.
   *
   * @param segment the newest snapshot and the changes after it
   * @throws MalformedData if the room cannot be rebuilt; the message says why
   */
  public static <S extends GameState, I> RoomImage rebuild(
      HostedGame<S, I> hosted, long fingerprint, List<RoomWrite> segment, int horizon) {
    RoomImage snapshot = RoomImage.fromBytes(segment.get(0).bytes());
    var upgrade = new Upgrade<>(hosted, snapshot.rules(), StoredRules.of(hosted, fingerprint));
    List<RoomWrite> played = withoutFailedTick(segment, horizon);
    if (played.size() < segment.size() && upgrade.keepsFingerprint()) {
      throw new MalformedData(
          "The game failed at tick "
              + (horizon + 1)
              + ". The room is kept, and goes on under other rules or when the operator tries again.");
    }
    List<Changes> changes =
        played.stream().skip(1).map(write -> Changes.fromBytes(write.bytes())).toList();

    var rerun = new Rerun<>(hosted.game(), snapshot, upgrade);
    RuntimeException failure = null;
    try {
      changes.forEach(rerun::apply);
      rerun.runQuietly(horizon);
    } catch (RuntimeException thrown) {
      if (upgrade.keepsFingerprint() && rerun.appliedChanges() == changes.size()) {
        // The same rules throw between the last record and the horizon, so the room never got
        // there.
        return rebuild(hosted, fingerprint, played, rerun.tick() - 1);
      }
      failure = thrown;
    }
    if (failure == null && (upgrade.keepsFingerprint() || rerun.isProven())) {
      return rerun.image(changes);
    }
    if (!hosted.restartsFromSnapshot()) {
      String message = refusal(snapshot, upgrade, rerun.provenTick(), horizon, failure);
      throw failure == null ? new MalformedData(message) : new MalformedData(message, failure);
    }
    var restart = new Rerun<>(hosted.game(), snapshot, upgrade);
    changes.subList(0, rerun.provenChanges()).forEach(restart::apply);
    return restart.image(changes);
  }

  /**
   * Returns a segment without the tick on which the rules threw, if it ends with one. That lies
   * beyond the horizon: no client saw it, and it is stored only so that the replay throws too.
   */
  public static List<RoomWrite> withoutFailedTick(List<RoomWrite> segment, int horizon) {
    RoomWrite last = segment.get(segment.size() - 1);
    boolean failed =
        last.kind() == RoomWrite.Kind.CHANGES
            && FrameCodec.tickOf(Changes.fromBytes(last.bytes()).frame()) > horizon;
    return failed ? segment.subList(0, segment.size() - 1) : segment;
  }

  /** Returns every seat that a segment knows of, under any rules. */
  public static List<SeatImage> seatsIn(List<RoomWrite> segment) {
    List<SeatImage> seats = new ArrayList<>(RoomImage.fromBytes(segment.get(0).bytes()).seats());
    segment.stream()
        .skip(1)
        .forEach(write -> seats.addAll(Changes.fromBytes(write.bytes()).seats()));
    return seats;
  }

  private static String refusal(
      RoomImage snapshot,
      Upgrade<?> upgrade,
      int provenTick,
      int horizon,
      @Nullable RuntimeException failure) {
    String cause =
        failure == null
            ? "no stored hash covers them"
            : Objects.requireNonNullElse(
                failure instanceof MalformedData ? failure.getMessage() : null,
                "the rules threw " + failure);
    return "Players may have seen ticks "
        + (provenTick + 1)
        + " to "
        + horizon
        + ", which this build cannot be shown to reproduce: "
        + cause
        + ". "
        + (upgrade.keepsFingerprint()
            ? "The room is kept. To go on from tick "
            : "The room was running under other rules ("
                + Long.toHexString(snapshot.rules().fingerprint())
                + ") and is kept. To lose nothing, run that build and stop it with SIGTERM first."
                + " To go on from tick ")
        + provenTick
        + " instead, pass --restart-from-snapshot or use HostedGame.withRestartFromSnapshot.";
  }
}
