package dev.tactus.jvm.spi;

import dev.tactus.core.spi.wire.DatagramPath;
import dev.tactus.core.spi.wire.ServerMessage.DatagramOffer;
import io.netty.channel.EventLoop;
import java.net.InetSocketAddress;
import java.util.function.Consumer;

/** Opens datagram connections to servers. {@code tactus-quic} provides it as a service. */
public interface DatagramDialer {
  /**
   * Starts to connect, and returns at once. A path that fails stays silent.
   *
   * @param receiver gets each datagram, on {@code loop}, which runs on NIO
   */
  DatagramPath dial(
      EventLoop loop, InetSocketAddress server, DatagramOffer offer, Consumer<byte[]> receiver);
}
