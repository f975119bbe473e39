package dev.tactus.room.internal.log;

import dev.tactus.core.internal.Lists;
import dev.tactus.core.internal.wire.ServerMessage.Outcome;
import dev.tactus.engine.codec.internal.ByteReader;
import dev.tactus.engine.codec.internal.ByteWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A seat as it is stored. The player's name and presence are in the game's state.
 *
 * @param credential a hash of the secret that resumes the seat
 * @param messages the encoded private messages that are sent again on resume
 */
public record SeatImage(
    int player,
    String credential,
    @Nullable String user,
    int handledThrough,
    List<Outcome> refusals,
    List<byte[]> messages) {

  SeatImage with(int handledThrough, List<Outcome> refusals, List<byte[]> messages) {
    return new SeatImage(player, credential, user, handledThrough, refusals, messages);
  }

  void write(ByteWriter out) {
    out.writeUnsigned(player);
    out.writeString(credential);
    out.writeBoolean(user != null);
    if (user != null) {
      out.writeString(user);
    }
    out.writeUnsigned(handledThrough);
    Lists.write(out, refusals, refusal -> refusal.writeFields(out));
    Lists.write(out, messages, out::writeBytes);
  }

  static SeatImage read(ByteReader in) {
    return new SeatImage(
        in.readUnsigned(),
        in.readString(),
        in.readBoolean() ? in.readString() : null,
        in.readUnsigned(),
        Lists.read(in, Outcome::read),
        Lists.read(in, ByteReader::readBytes));
  }
}
