package dev.tactus.server.internal;

import dev.tactus.http.internal.GuardedLink;
import dev.tactus.http.internal.Site;
import dev.tactus.http.internal.Subnet;
import io.netty.channel.Channel;
import io.netty.channel.socket.SocketChannel;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Keeps the open sockets within their limits. */
final class Sockets {
  private final Site site;
  private final Set<Channel> open = new HashSet<>();
  private final Map<Subnet, Integer> bySubscriber = new HashMap<>();

  Sockets(Site site) {
    this.site = site;
  }

  synchronized boolean admit(SocketChannel channel) {
    InetSocketAddress remote = channel.remoteAddress();
    if (remote == null || open.size() >= site.limits().sockets()) {
      return false;
    }
    InetAddress address = remote.getAddress();
    Subnet subscriber = Subnet.ofSubscriber(address);
    if (bySubscriber.getOrDefault(subscriber, 0) >= site.limits().socketsPerAddress()
        && !address.isLoopbackAddress()
        && !site.gate().isProxy(address)) {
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
