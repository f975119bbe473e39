package dev.tactus.room.spi.log;

import dev.tactus.core.spi.WireLists;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A whole room after one tick: the content of a snapshot write.
 *
 * @param options encoded; empty for the game's defaults
 * @param hash of the state
 * @param nextPlayer the number that the next new seat gets
 * @param barred who was kicked and gets no seat again, oldest first
 * @param match null if the match has no id yet
 * @param emptySinceTick since when it has had no player and no spectator, or 0
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record RoomImage(
    StoredRules rules,
    String name,
    boolean isPrivate,
    byte[] options,
    int tick,
    int hash,
    byte[] state,
    int nextPlayer,
    List<SeatImage> seats,
    List<String> barred,
    @Nullable RefereeImage referee,
    @Nullable MatchImage match,
    List<Reservation> reservations,
    int emptySinceTick) {

  /** The format of a snapshot and of the changes that follow it. */
  public static final int FORMAT = 2;

  /** Makes the image of a match that has no id yet, and of a room with no reservations. */
  public RoomImage(
      StoredRules rules,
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
    this(
        rules,
        name,
        isPrivate,
        options,
        tick,
        hash,
        state,
        nextPlayer,
        seats,
        barred,
        referee,
        null,
        List.of(),
        0);
  }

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
    WireLists.write(out, seats, seat -> seat.write(out));
    WireLists.write(out, barred, out::writeString);
    RefereeImage.write(out, referee);
    MatchImage.write(out, match);
    WireLists.write(out, reservations, reservation -> reservation.write(out));
    out.writeUnsigned(emptySinceTick);
    return out.toByteArray();
  }

  public static RoomImage fromBytes(byte[] bytes) {
    var in = new ByteReader(bytes);
    int format = in.readUnsigned();
    if (format < 1 || format > FORMAT) {
      throw new MalformedData(
          "The room is stored in format "
              + format
              + ", and this build reads formats 1 to "
              + FORMAT);
    }
    var image =
        new RoomImage(
            StoredRules.read(in),
            in.readString(),
            in.readBoolean(),
            in.readBytes(),
            in.readUnsigned(),
            in.readFixedInt(),
            in.readBytes(),
            in.readUnsigned(),
            WireLists.read(in, seat -> SeatImage.read(seat, format)),
            WireLists.read(in, ByteReader::readString),
            RefereeImage.read(in),
            format > 1 ? MatchImage.read(in) : null,
            format > 1 ? WireLists.read(in, Reservation::read) : List.of(),
            format > 1 ? in.readUnsigned() : 0);
    in.expectEnd();
    return image;
  }
}
