package dev.tactus.store.internal;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.replay.ReplayException;
import dev.tactus.replay.internal.FrameChain;
import dev.tactus.replay.internal.Recording;
import dev.tactus.replay.internal.ReplayFile;
import dev.tactus.room.internal.log.Changes;
import dev.tactus.room.internal.log.RoomImage;
import dev.tactus.room.internal.log.RoomWrite;
import dev.tactus.room.internal.log.Rules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a replay file of a room's log. It needs none of the game's classes. */
public final class ReplayExport {
  private final List<Recording.Part> parts = new ArrayList<>();
  private final List<Recording.Segment> segments = new ArrayList<>();
  private final List<byte[]> frames = new ArrayList<>();

  private ReplayExport() {}

  /**
   * Returns the file. Only states and frames go into it, which every client of the room got.
   *
   * @throws ReplayException if the log is empty, unreadable or too large
   */
  public static byte[] of(StoredLog log) {
    if (log.writes().isEmpty()) {
      throw new ReplayException("The room has stored nothing yet.");
    }
    try {
      return ReplayFile.write(new ReplayExport().record(log.writes()));
    } catch (MalformedData malformed) {
      throw new ReplayException(
          "The room cannot be exported. " + malformed.getMessage(), malformed);
    }
  }

  private Recording record(List<RoomWrite> writes) {
    RoomImage snapshot = RoomImage.fromBytes(writes.get(0).bytes());
    for (RoomWrite write : writes.subList(1, writes.size())) {
      if (write.kind() == RoomWrite.Kind.CHANGES) {
        frames.add(Changes.fromBytes(write.bytes()).frame());
      } else {
        RoomImage next = RoomImage.fromBytes(write.bytes());
        endSegment(snapshot, next);
        snapshot = next;
      }
    }
    endSegment(snapshot, null);
    return new Recording(
        snapshot.rules().game(), snapshot.isPrivate() ? "" : snapshot.name(), parts);
  }

  private void endSegment(RoomImage snapshot, @Nullable RoomImage next) {
    var chain = new FrameChain(snapshot.tick());
    // A room that was restarted from an earlier tick leaves frames behind that no longer count.
    frames.forEach(frame -> chain.add(frame, next == null ? Integer.MAX_VALUE : next.tick()));
    frames.clear();
    segments.add(
        new Recording.Segment(snapshot.tick(), snapshot.hash(), snapshot.state(), chain.toBytes()));
    Recording.Rules rules = publicPartOf(snapshot.rules());
    if (next == null || !rules.equals(publicPartOf(next.rules()))) {
      parts.add(new Recording.Part(rules, List.copyOf(segments), chain.lastTick()));
      segments.clear();
    }
  }

  private static Recording.Rules publicPartOf(Rules rules) {
    return new Recording.Rules(
        rules.fingerprint(),
        rules.ticksPerSecond(),
        rules.stateSchema(),
        rules.inputSchema(),
        rules.serverEventSchema());
  }
}
