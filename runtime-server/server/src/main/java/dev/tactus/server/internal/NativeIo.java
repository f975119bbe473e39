package dev.tactus.server.internal;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.ServerChannelRecvByteBufAllocator;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;

/** Sets Netty up with epoll where there is one, and with NIO elsewhere. */
final class NativeIo {
  /** Enough for a crowd to get in while the loop is busy, and too few to hold up a tick. */
  static final int ACCEPTS_AT_ONCE = 16;

  private NativeIo() {}

  static IoHandlerFactory handlers() {
    return Epoll.isAvailable() ? EpollIoHandler.newFactory() : NioIoHandler.newFactory();
  }

  /** Prepares a port that accepts nobody until it is told to read. */
  static ServerBootstrap port(EventLoopGroup group) {
    return new ServerBootstrap()
        .group(group)
        .channel(
            Epoll.isAvailable() ? EpollServerSocketChannel.class : NioServerSocketChannel.class)
        .option(ChannelOption.AUTO_READ, false)
        // Netty's default stops after one connection on epoll, and a busy loop naps between rounds.
        .option(
            ChannelOption.RECVBUF_ALLOCATOR,
            new ServerChannelRecvByteBufAllocator()
                .respectMaybeMoreData(false)
                .maxMessagesPerRead(ACCEPTS_AT_ONCE))
        .childOption(ChannelOption.TCP_NODELAY, true);
  }
}
