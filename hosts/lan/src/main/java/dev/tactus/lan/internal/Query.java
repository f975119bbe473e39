package dev.tactus.lan.internal;

import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;

/**
 * Asks a desktop for its status. A player who shows the host its secret also enlists as a
 * successor. It gives only ports, so it cannot direct the others to any machine but its own.
 *
 * @param abandoned the {@link Timeline} of its side of a split, if it has just given that up, or
 *     else 0
 */
record Query(String secret, int contactPort, int gamePort, long abandoned) {
  static final Query ANONYMOUS = new Query("", 0, 0, 0);

  static Query fromBytes(byte[] bytes) {
    var in = new ByteReader(bytes);
    return new Query(
        in.readString(), in.readIndex(Peer.PORTS), in.readIndex(Peer.PORTS), in.readLong());
  }

  byte[] toBytes() {
    var out = new ByteWriter();
    out.writeString(secret);
    out.writeUnsigned(contactPort);
    out.writeUnsigned(gamePort);
    out.writeLong(abandoned);
    return out.toByteArray();
  }

  /** Leaves out the secret. */
  @Override
  public String toString() {
    return "Query from port " + contactPort;
  }
}
