package dev.tactus.lan.internal;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import java.net.URI;
import java.net.URISyntaxException;

/**
 * A desktop in a game.
 *
 * @param player its seat, or -1
 * @param host its IP address
 */
record Peer(int player, String host, int contactPort, int gamePort) {
  static final int PORTS = 65_536;

  static URI uri(String host, int port) {
    try {
      return new URI("http", null, host, port, null, null, null);
    } catch (URISyntaxException malformed) {
      throw new MalformedData("A desktop's address is malformed", malformed);
    }
  }

  static Peer read(ByteReader in) {
    var peer = new Peer(in.readInt(), in.readString(), in.readIndex(PORTS), in.readIndex(PORTS));
    var unused = peer.contact();
    return peer;
  }

  void write(ByteWriter out) {
    out.writeInt(player);
    out.writeString(host);
    out.writeUnsigned(contactPort);
    out.writeUnsigned(gamePort);
  }

  /** Returns where other desktops ask for its status. */
  URI contact() {
    return uri(host, contactPort);
  }

  /** Returns where clients connect. */
  String gameAddress() {
    return uri(host, gamePort).toString();
  }
}
