package dev.tactus.room.internal.log;

import dev.tactus.core.internal.Lists;
import dev.tactus.engine.codec.internal.ByteReader;
import dev.tactus.engine.codec.internal.ByteWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one tick changed.
 *
 * @param frame encoded as if it followed tick 0, so that it names its own tick
 * @param handled each submission of a human player that the tick applied or refused
 * @param seats those that are new or got a private message, as they are after the tick
 * @param barred who was kicked since the last record
 * @param referee null if it did not change
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Changes(
    byte[] frame,
    List<Handled> handled,
    List<SeatImage> seats,
    List<String> barred,
    @Nullable RefereeImage referee) {

  /** A submission's outcome: the reason that it was refused, or empty. */
  public record Handled(int player, int number, String refusal) {}

  public byte[] toBytes() {
    var out = new ByteWriter();
    out.writeBytes(frame);
    Lists.write(
        out,
        handled,
        each -> {
          out.writeUnsigned(each.player);
          out.writeUnsigned(each.number);
          out.writeString(each.refusal);
        });
    Lists.write(out, seats, seat -> seat.write(out));
    Lists.write(out, barred, out::writeString);
    RefereeImage.write(out, referee);
    return out.toByteArray();
  }

  public static Changes fromBytes(byte[] bytes) {
    var in = new ByteReader(bytes);
    var changes =
        new Changes(
            in.readBytes(),
            Lists.read(in, r -> new Handled(r.readUnsigned(), r.readUnsigned(), r.readString())),
            Lists.read(in, SeatImage::read),
            Lists.read(in, ByteReader::readString),
            RefereeImage.read(in));
    in.expectEnd();
    return changes;
  }
}
