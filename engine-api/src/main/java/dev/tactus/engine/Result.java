package dev.tactus.engine;

import java.util.List;

/**
 * How a match ended.
 *
 * @param winners empty for a draw
 */
public record Result(List<PlayerId> winners) {
  /** Copies {@code winners}. */
  public Result {
    winners = List.copyOf(winners);
  }

  /** One player won. */
  public static Result win(PlayerId winner) {
    return new Result(List.of(winner));
  }

  /** Nobody won. */
  public static Result draw() {
    return new Result(List.of());
  }
}
