package dev.tactus.server.internal;

import dev.tactus.http.NetworkLimits;
import dev.tactus.http.spi.GuardedLink;
import dev.tactus.http.spi.Subnet;
import io.netty.channel.Channel;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Keeps the open sockets within their limits. */
final class Sockets {
  private final NetworkLimits limits;
  private final Predicate<InetAddress> isProxy;
  private final Set<Channel> open = new HashSet<>();
  private final Map<Subnet, Integer> bySubscriber = new HashMap<>();

  Sockets(NetworkLimits limits, Predicate<InetAddress> isProxy) {
    this.limits = limits;
    this.isProxy = isProxy;
  }

  synchronized boolean admit(Channel channel, InetAddress address) {
    if (open.size() >= limits.sockets()) {
      return false;
    }
    Subnet subscriber = Subnet.ofSubscriber(address);
    if (bySubscriber.getOrDefault(subscriber, 0) >= limits.socketsPerAddress()
        && !address.isLoopbackAddress()
        && !isProxy.test(address)) {
      return false;
    }
    open.add(channel);
    bySubscriber.merge(subscriber, 1, Integer::sum);
    channel.closeFuture().addListener(closed -> forget(channel, subscriber));
    return true;
  }

  private synchronized void forget(Channel channel, Subnet subscriber) {
    open.remove(channel);
    bySubscriber.computeIfPresent(subscriber, (same, count) -> count == 1 ? null : count - 1);
  }

  /** Gives players' sockets a moment to deliver their last message, and closes the rest at once. */
  void closeAll() {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(GuardedLink.LINGER_SECONDS);
    for (Channel channel : snapshot()) {
      if (channel.pipeline().get(FrameGuard.class) != null) {
        channel
            .closeFuture()
            .awaitUninterruptibly(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
      }
      Channels.close(channel);
    }
  }

  private synchronized List<Channel> snapshot() {
    return List.copyOf(open);
  }
}
