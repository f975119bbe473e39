package dev.tactus.room;

import dev.tactus.engine.PlayerId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a match ended, and who played it.
 *
 * @param id of this match alone: a rematch has another
 * @param standings best first. Of those who left, the last 1,024
 */
public record MatchResult(
    String id, String game, String room, Ending ending, List<Standing> standings) {

  /** Why a match ended. */
  public enum Ending {
    /** Its rules called {@code finish}. */
    FINISHED,
    /** Everyone left, or stayed away for too long. */
    ABANDONED,
    /** The operator or server code closed its room. */
    CLOSED
  }

  /**
   * Someone who played.
   *
   * @param user the id that the authenticator gave, or null for a guest or a bot
   * @param team as reserved or matched, from 1; 0 if none was
   * @param left whether the seat was given up before the end
   * @param won whether the rules named this player among the winners
   * @param score from {@link HostedGame#withScores}; 0 without that, for someone who left, and in a
   *     match that did not finish
   * @param place from 1, and shared by equals: winners first, then by score, then those who left
   */
  public record Standing(
      PlayerId player,
      String name,
      @Nullable String user,
      boolean bot,
      int team,
      boolean left,
      boolean won,
      long score,
      int place) {}
}
