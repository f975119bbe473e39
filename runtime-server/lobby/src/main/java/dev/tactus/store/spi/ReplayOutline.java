package dev.tactus.store.spi;

import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.replay.ReplayException;
import dev.tactus.replay.spi.FrameChain;
import dev.tactus.replay.spi.Recording;
import dev.tactus.replay.spi.ReplayFile;
import dev.tactus.room.spi.log.Changes;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.room.spi.log.StoredRules;
import java.util.ArrayList;
import java.util.List;

/**
 * The counts and lengths that a replay file gives ahead of what they count, from a first reading of
 * the log.
 */
final class ReplayOutline {
  /** One snapshot, and the frames that follow it up to {@code lastTick}. */
  record Segment(int writes, int frameBytes, int lastTick) {}

  record Part(Recording.Rules rules, List<Segment> segments) {}

  final List<Part> parts = new ArrayList<>();
  final long firstSequence;
  final int firstTick;
  String game = "";
  String room = "";
  long contentBytes;

  /** Whether the log goes on, from the snapshot that ends this file. */
  boolean isCutShort;

  private final ByteWriter scratch = new ByteWriter();
  private long logBytes;
  private boolean followsGap;

  /** Reads to the log's end, or to the first snapshot after {@code maxBytes}, where it stays. */
  ReplayOutline(LogCursor log, long maxBytes) {
    RoomWrite write = log.peek();
    if (write == null) {
      throw new ReplayException("Nothing of it is stored: it has expired, or not begun.");
    }
    firstSequence = write.sequence();
    RoomImage snapshot = RoomImage.fromBytes(write.bytes());
    firstTick = snapshot.tick();
    while (write != null && !isCutShort) {
      isCutShort = logBytes > maxBytes;
      logBytes += write.bytes().length;
      game = snapshot.rules().game();
      room = snapshot.isPrivate() ? "" : snapshot.name();
      List<Segment> segments = partOf(snapshot).segments();
      RoomImage first = snapshot;
      if (isCutShort) {
        segments.add(new Segment(0, 0, snapshot.tick()));
      } else {
        snapshot = readSegment(log, snapshot, segments);
        write = log.peek();
      }
      count(first, segments.get(segments.size() - 1));
    }
    countOpenings();
  }

  private void count(RoomImage snapshot, Segment segment) {
    scratch.clear();
    ReplayFile.writeSnapshot(scratch, snapshot.tick(), snapshot.hash(), snapshot.state().length);
    scratch.writeUnsigned(segment.frameBytes());
    contentBytes += (long) scratch.size() + snapshot.state().length + segment.frameBytes();
  }

  private void countOpenings() {
    scratch.clear();
    ReplayFile.writeOpening(scratch, game, room, parts.size());
    for (Part part : parts) {
      List<Segment> segments = part.segments();
      ReplayFile.writePartOpening(scratch, part.rules(), segments.size());
      scratch.writeUnsigned(segments.get(segments.size() - 1).lastTick());
    }
    contentBytes += scratch.size();
  }

  int segmentCount() {
    return parts.stream().mapToInt(part -> part.segments().size()).sum();
  }

  /** Other rules begin a new part, and so does a snapshot to which no frames lead. */
  private Part partOf(RoomImage snapshot) {
    StoredRules all = snapshot.rules();
    var rules =
        new Recording.Rules(
            all.fingerprint(),
            all.ticksPerSecond(),
            all.stateSchema(),
            all.inputSchema(),
            all.serverEventSchema());
    if (parts.isEmpty() || followsGap || !parts.get(parts.size() - 1).rules().equals(rules)) {
      parts.add(new Part(rules, new ArrayList<>()));
    }
    followsGap = false;
    return parts.get(parts.size() - 1);
  }

  /** Returns the snapshot at which the log then stands, or the same one at its end. */
  private RoomImage readSegment(LogCursor log, RoomImage snapshot, List<Segment> segments) {
    var chain = new FrameChain(snapshot.tick());
    var endings = new ArrayList<>(List.of(new Segment(0, 0, snapshot.tick())));
    int writes = 1;
    int frameBytes = 0;
    log.advance();
    RoomWrite write = log.peek();
    for (; write != null && write.kind() == RoomWrite.Kind.CHANGES; write = log.peek()) {
      followsGap = Records.isGap(write);
      if (!followsGap) {
        scratch.clear();
        chain.add(scratch, Changes.fromBytes(write.bytes()).frame(), Integer.MAX_VALUE);
        frameBytes += scratch.size();
        ReplayFile.requireSize(frameBytes);
        endings.add(new Segment(0, frameBytes, chain.lastTick()));
      }
      logBytes += write.bytes().length;
      writes++;
      log.advance();
    }
    RoomImage next = write == null ? snapshot : RoomImage.fromBytes(write.bytes());
    // A room that was restarted from an earlier tick leaves frames behind that no longer count.
    int last = endings.size() - 1;
    while (write != null && last > 0 && endings.get(last).lastTick() > next.tick()) {
      last--;
    }
    segments.add(new Segment(writes, endings.get(last).frameBytes(), endings.get(last).lastTick()));
    return next;
  }
}
