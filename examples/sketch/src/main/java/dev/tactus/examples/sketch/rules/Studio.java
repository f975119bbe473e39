package dev.tactus.examples.sketch.rules;

import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The state of a match of sketch. Every player and spectator holds all of it. */
@State
public final class Studio extends GameState {
  public static final int WIDTH = 480;
  public static final int HEIGHT = 400;
  public static final int ROUNDS = 8;
  public static final int POINTS = 5;

  /** Counts from 1, and is 0 until the match starts. */
  public int round;

  public int roundTicks;
  public PlayerId artist = new PlayerId(0);

  /** When the time to guess is up or, once there is a summary, when the next round begins. */
  public int deadlineTick;

  /** How the round ended, or null while it goes on. */
  public @Nullable Summary summary;

  public final List<Pen.Line> lines = new ArrayList<>();
  public final Map<PlayerId, Integer> scores = new TreeMap<>();

  /** The latest guesses and outcomes, oldest first. */
  public final List<String> log = new ArrayList<>();

  /** A round's word, and who guessed it if anyone did. */
  public record Summary(String word, @Nullable PlayerId guesser) {}

  /** Returns whether the artist is drawing and the others are guessing. */
  public boolean isRoundOpen() {
    return phase() == Phase.RUNNING && summary == null;
  }

  public int scoreOf(PlayerId player) {
    return scores.getOrDefault(player, 0);
  }

  public String nameOf(PlayerId id) {
    var player = player(id);
    return player == null ? "Someone who left" : player.name();
  }
}
