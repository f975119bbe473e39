package dev.tactus.quic.internal;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Sends clients back to their WebSockets while the port's thread cannot keep up. They would take
 * what overflows the port for a lossy link, and so keep it overloaded for good.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A close cannot fail.
final class LoadShedding extends ChannelInboundHandlerAdapter {
  /** A read that brings this many has left others waiting. */
  static final int PACKETS_PER_READ = 16;

  /** A cold server is behind for several seconds when a crowd comes, and then catches up. */
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(10);

  private static final long STEP_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
  private static final long FULL_NANOS = TimeUnit.SECONDS.toNanos(10);

  private final LongSupplier clockNanos;
  private final Set<Channel> connections = new LinkedHashSet<>();
  private int packets;
  private boolean behind;
  private long shedAtNanos;
  private long fullUntilNanos;

  LoadShedding(LongSupplier clockNanos) {
    this.clockNanos = clockNanos;
    fullUntilNanos = clockNanos.getAsLong();
  }

  boolean isFull() {
    return clockNanos.getAsLong() - fullUntilNanos < 0;
  }

  void add(Channel connection) {
    connections.add(connection);
    connection.closeFuture().addListener(closed -> connections.remove(connection));
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object packet) {
    packets++;
    context.fireChannelRead(packet);
  }

  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    context.fireChannelReadComplete();
    long nowNanos = clockNanos.getAsLong();
    boolean wasBehind = behind;
    behind = packets >= PACKETS_PER_READ;
    packets = 0;
    if (!wasBehind) {
      shedAtNanos = nowNanos + PATIENCE_NANOS;
    } else if (behind && nowNanos - shedAtNanos > 0) {
      shedAtNanos = nowNanos + STEP_NANOS;
      fullUntilNanos = nowNanos + FULL_NANOS;
      // The newest go: those who came before the crowd have a reason of their own to be here.
      connections.stream().skip(connections.size() * 3L / 4).toList().forEach(Channel::close);
    }
  }
}
