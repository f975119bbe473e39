package dev.tactus.room.spi.log;

import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;

/**
 * A seat that is kept for a user until they take it.
 *
 * @param team from 1, or 0 for none
 */
public record Reservation(String user, int team) {
  void write(ByteWriter out) {
    out.writeString(user);
    out.writeUnsigned(team);
  }

  static Reservation read(ByteReader in) {
    return new Reservation(in.readString(), in.readUnsigned());
  }
}
