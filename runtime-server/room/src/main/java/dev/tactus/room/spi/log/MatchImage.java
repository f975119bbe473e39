package dev.tactus.room.spi.log;

import dev.tactus.core.spi.WireLists;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.room.MatchResult.Standing;
import dev.tactus.room.spi.Results;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a match's result needs besides the state.
 *
 * @param reported whether its result has been given to the store
 * @param leavers who gave up a seat while it ran; in {@link Changes}, only those of that tick
 */
public record MatchImage(String id, boolean reported, List<Standing> leavers) {
  /** Every snapshot holds them all, and a match may last for ever. */
  private static final int MAX_LEAVERS = 1_024;

  /** Returns the image after {@code change}. */
  public static MatchImage merge(@Nullable MatchImage before, MatchImage change) {
    if (before == null || !before.id.equals(change.id)) {
      return change;
    }
    List<Standing> all = new ArrayList<>(before.leavers);
    all.addAll(change.leavers);
    int dropped = Math.max(0, all.size() - MAX_LEAVERS);
    all.subList(0, dropped).clear();
    return new MatchImage(change.id, change.reported, all);
  }

  static void write(ByteWriter out, @Nullable MatchImage image) {
    out.writeBoolean(image != null);
    if (image != null) {
      out.writeString(image.id);
      out.writeBoolean(image.reported);
      WireLists.write(out, image.leavers, leaver -> Results.write(out, leaver));
    }
  }

  static @Nullable MatchImage read(ByteReader in) {
    return in.readBoolean()
        ? new MatchImage(
            in.readString(), in.readBoolean(), WireLists.read(in, Results::readStanding))
        : null;
  }
}
