package dev.tactus.room.internal.log;

import dev.tactus.core.internal.Lists;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.internal.ByteReader;
import dev.tactus.engine.codec.internal.ByteWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A whole room after one tick: the content of a snapshot write.
 *
 * @param options encoded; empty for the game's defaults
 * @param hash of the state
 * @param nextPlayer the number that the next new seat gets
 * @param barred who was kicked and gets no seat again, oldest first
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record RoomImage(
    Rules rules,
    String name,
    boolean isPrivate,
    byte[] options,
    int tick,
    int hash,
    byte[] state,
    int nextPlayer,
    List<SeatImage> seats,
    List<String> barred,
    @Nullable RefereeImage referee) {

  /** The format of a snapshot and of the changes that follow it. */
  public static final int FORMAT = 1;

  public byte[] toBytes() {
    var out = new ByteWriter();
    out.writeUnsigned(FORMAT);
    rules.write(out);
    out.writeString(name);
    out.writeBoolean(isPrivate);
    out.writeBytes(options);
    out.writeUnsigned(tick);
    out.writeFixedInt(hash);
    out.writeBytes(state);
    out.writeUnsigned(nextPlayer);
    Lists.write(out, seats, seat -> seat.write(out));
    Lists.write(out, barred, out::writeString);
    RefereeImage.write(out, referee);
    return out.toByteArray();
  }

  public static RoomImage fromBytes(byte[] bytes) {
    var in = new ByteReader(bytes);
    int format = in.readUnsigned();
    if (format != FORMAT) {
      throw new MalformedData(
          "The room is stored in format " + format + ", and this build reads format " + FORMAT);
    }
    var image =
        new RoomImage(
            Rules.read(in),
            in.readString(),
            in.readBoolean(),
            in.readBytes(),
            in.readUnsigned(),
            in.readFixedInt(),
            in.readBytes(),
            in.readUnsigned(),
            Lists.read(in, SeatImage::read),
            Lists.read(in, ByteReader::readString),
            RefereeImage.read(in));
    in.expectEnd();
    return image;
  }
}
