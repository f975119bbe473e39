package dev.tactus.room.spi.log;

import dev.tactus.core.spi.WireLists;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one tick changed.
 *
 * @param frame encoded as if it followed tick 0, so that it names its own tick
 * @param handled each submission of a human player that the tick applied or refused
 * @param seats those that changed, as they are after the tick
 * @param barred who was kicked since the last record
 * @param referee null if it did not change
 * @param match null if it did not change
 * @param reservations all of them, or null if they did not change
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Changes(
    byte[] frame,
    List<Handled> handled,
    List<SeatImage> seats,
    List<String> barred,
    @Nullable RefereeImage referee,
    @Nullable MatchImage match,
    @Nullable List<Reservation> reservations) {

  /** Makes a record that holds nothing but a frame. */
  public static Changes of(byte[] frame) {
    return new Changes(frame, List.of(), List.of(), List.of(), null, null, null);
  }

  /** A submission's outcome: the reason that it was refused, or empty. */
  public record Handled(int player, int number, String refusal) {}

  public byte[] toBytes() {
    var out = new ByteWriter();
    // Most records have nothing that format 1 lacks, and so keep its shorter form.
    boolean later = !seats.isEmpty() || match != null || reservations != null;
    if (later) {
      out.writeByte(0);
    }
    out.writeBytes(frame);
    WireLists.write(
        out,
        handled,
        each -> {
          out.writeUnsigned(each.player);
          out.writeUnsigned(each.number);
          out.writeString(each.refusal);
        });
    WireLists.write(out, seats, seat -> seat.write(out));
    WireLists.write(out, barred, out::writeString);
    RefereeImage.write(out, referee);
    if (later) {
      MatchImage.write(out, match);
      out.writeBoolean(reservations != null);
      if (reservations != null) {
        WireLists.write(out, reservations, reservation -> reservation.write(out));
      }
    }
    return out.toByteArray();
  }

  public static Changes fromBytes(byte[] bytes) {
    var in = new ByteReader(bytes);
    // Format 1 begins with the length of a frame, which is never 0.
    int format = bytes.length > 0 && bytes[0] == 0 ? 2 + in.readByte() : 1;
    var changes =
        new Changes(
            in.readBytes(),
            WireLists.read(
                in, r -> new Handled(r.readUnsigned(), r.readUnsigned(), r.readString())),
            WireLists.read(in, seat -> SeatImage.read(seat, format)),
            WireLists.read(in, ByteReader::readString),
            RefereeImage.read(in),
            format > 1 ? MatchImage.read(in) : null,
            format > 1 && in.readBoolean() ? WireLists.read(in, Reservation::read) : null);
    in.expectEnd();
    return changes;
  }
}
