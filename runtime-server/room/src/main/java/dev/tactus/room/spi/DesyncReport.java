package dev.tactus.room.spi;

import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.Difference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A client's word that its state differed from the server's. A client can lie, and the client's
 * side of each difference is its own text.
 *
 * @param player null for a spectator
 * @param agreedTick the last tick at which the hashes matched
 * @param tick the tick at which they did not
 * @param differences with the server's value on the left; empty if they could not be found
 * @param note why they could not be found, or empty
 */
public record DesyncReport(
    String room,
    @Nullable PlayerId player,
    int agreedTick,
    int tick,
    List<Difference> differences,
    String note) {
  @Override
  public String toString() {
    String who = player == null ? "a spectator" : player.toString();
    var text = new StringBuilder("Desync in room \"").append(room).append("\" ");
    text.append(agreedTick + 1 == tick ? "at tick " : "in ticks " + (agreedTick + 1) + " to ");
    text.append(tick).append(':');
    for (Difference difference : differences) {
      text.append(' ').append(difference.path()).append(" is ").append(difference.left());
      text.append(" on the server and ").append(difference.right());
      text.append(" for ").append(who).append('.');
    }
    return note.isEmpty() ? text.toString() : text + " reported by " + who + ", but " + note + ".";
  }
}
