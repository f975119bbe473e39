package dev.tactus.room.spi.log;

import dev.tactus.core.spi.WireLists;
import dev.tactus.core.spi.wire.ServerMessage.Outcome;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A seat as it is stored. The player's name and presence are in the game's state.
 *
 * @param credential a hash of the secret that resumes the seat
 * @param device a hash of the secret of its player's browser, or empty
 * @param team from 1, or 0
 * @param awaySinceTick counts only if the state shows the player as away; 0 if that is not known
 * @param messages the encoded private messages that are sent again on resume
 */
public record SeatImage(
    int player,
    String credential,
    @Nullable String user,
    String device,
    int team,
    int awaySinceTick,
    int handledThrough,
    List<Outcome> refusals,
    List<byte[]> messages) {

  /** Makes a seat with no device and no team. */
  public SeatImage(
      int player,
      String credential,
      @Nullable String user,
      int handledThrough,
      List<Outcome> refusals,
      List<byte[]> messages) {
    this(player, credential, user, "", 0, 0, handledThrough, refusals, messages);
  }

  public SeatImage with(int handledThrough, List<Outcome> refusals, List<byte[]> messages) {
    return new SeatImage(
        player, credential, user, device, team, awaySinceTick, handledThrough, refusals, messages);
  }

  void write(ByteWriter out) {
    out.writeUnsigned(player);
    out.writeString(credential);
    out.writeBoolean(user != null);
    if (user != null) {
      out.writeString(user);
    }
    out.writeString(device);
    out.writeUnsigned(team);
    out.writeUnsigned(awaySinceTick);
    out.writeUnsigned(handledThrough);
    WireLists.write(out, refusals, refusal -> refusal.writeFields(out));
    WireLists.write(out, messages, out::writeBytes);
  }

  static SeatImage read(ByteReader in, int format) {
    return new SeatImage(
        in.readUnsigned(),
        in.readString(),
        in.readBoolean() ? in.readString() : null,
        format > 1 ? in.readString() : "",
        format > 1 ? in.readUnsigned() : 0,
        format > 1 ? in.readUnsigned() : 0,
        in.readUnsigned(),
        WireLists.read(in, Outcome::read),
        WireLists.read(in, ByteReader::readBytes));
  }
}
