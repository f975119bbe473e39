package dev.tactus.client.spi;

import dev.tactus.core.spi.wire.ServerMessage;

/**
 * The client's end of a transport: one connection at a time. No method blocks or calls back into
 * the client. The shell reports what happens later, through the client's {@code opened}, {@code
 * received} and {@code lost}, and only for the newest connection.
 */
public interface Uplink {
  /** Starts to connect to a server, given as an {@code http} or {@code https} base address. */
  void connect(String address);

  /** Sends one message on the open connection. */
  void send(byte[] message);

  /** Closes the connection after what was sent, or abandons the attempt. Nothing is reported. */
  void disconnect();

  /**
   * Starts to open a way for datagrams to the server of this connection, in place of any earlier
   * one. The shell reports only what arrives, through the client's {@code receivedDatagram}.
   */
  default void openDatagrams(ServerMessage.DatagramOffer offer) {}

  /** Sends a datagram, or drops it if there is no open way. */
  default void sendDatagram(byte[] datagram) {}

  /** Closes the way for datagrams, if there is one. */
  default void closeDatagrams() {}
}
