package dev.tactus.server.spi;

import dev.tactus.core.spi.wire.DatagramPath;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/** Takes datagram connections on a UDP port. {@code tactus-quic} provides it as a service. */
public interface DatagramServer {
  /** Opens the port, which blocks. If it throws, nothing is left open. */
  void bind(InetSocketAddress address, Admissions admissions);

  /** Returns the SHA-256 of the certificate that a client will be shown. It may block. */
  byte[] certificateHash();

  /** Closes the port and all its connections. */
  void close();

  /** Decides who may use the port. It is called on the port's thread, and never blocks. */
  interface Admissions {
    /** Returns whether any ticket is out. While none is, the port answers no stranger. */
    boolean expectsAnyone();

    /**
     * Charges a connection to its address, and returns how to give that back, or null to refuse.
     */
    @Nullable Runnable admit(InetAddress from);

    /** Uses up {@code ticket}, and returns who hears of the connection, or null to refuse. */
    @Nullable Receiver redeem(String ticket, DatagramPath path);
  }

  /** Hears of one connection, on the port's thread. */
  interface Receiver {
    void received(byte[] datagram);

    void closed();
  }
}
