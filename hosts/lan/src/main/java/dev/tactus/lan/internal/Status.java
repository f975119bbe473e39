package dev.tactus.lan.internal;

import dev.tactus.core.spi.WireLists;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.room.spi.log.RoomImage;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a desktop says of itself.
 *
 * @param followers how many desktops a host has heard from lately
 * @param peers every desktop in the game
 * @param image for a player, the room without its state and secrets; for an heir, all of it
 */
record Status(
    String game,
    long fingerprint,
    String title,
    Peer self,
    Role role,
    int epoch,
    Timeline timeline,
    int players,
    int seats,
    int followers,
    List<Peer> peers,
    @Nullable RoomImage image) {

  /**
   * Of two hosts that meet, the lesser gives way. One desktop that was cut off so rewinds no crowd.
   */
  static final Comparator<Status> AUTHORITY =
      Comparator.comparingInt(Status::followers)
          .thenComparingInt(Status::epoch)
          .thenComparingInt(status -> -status.self.player());

  static Status fromBytes(byte[] bytes) {
    var in = new ByteReader(bytes);
    return new Status(
        in.readString(),
        in.readLong(),
        in.readString(),
        Peer.read(in),
        Role.valueOf(in.readString()),
        in.readUnsigned(),
        Timeline.read(in),
        in.readUnsigned(),
        in.readUnsigned(),
        in.readUnsigned(),
        WireLists.read(in, Peer::read),
        in.readBoolean() ? RoomImage.fromBytes(in.readBytes()) : null);
  }

  byte[] toBytes() {
    var out = new ByteWriter();
    out.writeString(game);
    out.writeLong(fingerprint);
    out.writeString(title);
    self.write(out);
    out.writeString(role.name());
    out.writeUnsigned(epoch);
    timeline.write(out);
    out.writeUnsigned(players);
    out.writeUnsigned(seats);
    out.writeUnsigned(followers);
    WireLists.write(out, peers, peer -> peer.write(out));
    out.writeBoolean(image != null);
    if (image != null) {
      out.writeBytes(image.toBytes());
    }
    return out.toByteArray();
  }
}
