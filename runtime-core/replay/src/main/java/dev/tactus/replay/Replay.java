package dev.tactus.replay;

import dev.tactus.engine.Game;
import dev.tactus.replay.spi.Cursor;
import dev.tactus.replay.spi.JsonView;
import dev.tactus.replay.spi.Recording;
import dev.tactus.replay.spi.ReplayFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What happened in a room, as every client saw it: states and events, but no credential, request,
 * private message or secret.
 */
public final class Replay {
  /** The largest file that is read or written, before and after compression: 128 MiB. */
  public static final int MAX_BYTES = 128 << 20;

  /**
   * A stretch of a replay under one build's rules. A deploy that changes the rules begins another.
   *
   * @param index its place in {@link #parts}
   */
  public record Part(
      int index, long fingerprint, int ticksPerSecond, int firstTick, int lastTick) {}

  private final Recording recording;

  private Replay(Recording recording) {
    this.recording = recording;
  }

  /**
   * Reads a replay file.
   *
   * @throws ReplayException if it is truncated, altered, of another format or no replay at all
   */
  public static Replay read(byte[] file) {
    return new Replay(ReplayFile.read(file));
  }

  /** As {@link #read(byte[])}, for a browser, which has inflated the file's zlib stream itself. */
  public static Replay read(byte[] file, byte[] inflated) {
    return new Replay(ReplayFile.read(file, inflated));
  }

  /** Returns the name of the game. */
  public String game() {
    return recording.game();
  }

  /** Returns the name of the room; empty for a private room, whose name lets anyone join it. */
  public String room() {
    return recording.room();
  }

  /** Returns the parts, in order. There is at least one. */
  public List<Part> parts() {
    var parts = new ArrayList<Part>();
    for (Recording.Part part : recording.parts()) {
      parts.add(
          new Part(
              parts.size(),
              part.rules().fingerprint(),
              part.rules().ticksPerSecond(),
              part.firstTick(),
              part.lastTick()));
    }
    return parts;
  }

  /**
   * Runs every tick of every part and compares the state with each recorded hash. The rules may
   * have changed since, as long as they give the same result.
   *
   * @return how many hashes were compared
   * @throws ReplayException at the first difference, or with what the rules threw
   */
  public int verify(Game<?, ?> game) {
    int hashes = 0;
    for (Part part : parts()) {
      hashes += verify(game, part);
    }
    return hashes;
  }

  /** As {@link #verify(Game)}, for one part. */
  public int verify(Game<?, ?> game, Part part) {
    Cursor<?, ?> cursor = new Cursor<>(game, recording, part.index());
    cursor.runTo(part.lastTick());
    return cursor.comparedHashes();
  }

  /**
   * Returns the replay as maps, lists, strings, numbers and booleans, for a JSON library to print.
   * Its lists decode their items as they are read.
   *
   * @throws ReplayException if the game's inputs or server events are no longer those recorded
   */
  public Map<String, Object> toJson(Game<?, ?> game) {
    return JsonView.of(game, recording);
  }

  Recording recording() {
    return recording;
  }
}
