package dev.tactus.server.internal;

import dev.tactus.http.spi.Drop;
import dev.tactus.http.spi.Site;
import dev.tactus.http.spi.SiteSettings;
import dev.tactus.lobby.LobbyConfig;
import dev.tactus.lobby.spi.Addresses;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.server.spi.Ports;
import dev.tactus.store.RoomStore;
import dev.tactus.store.spi.DataFolder;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufAllocatorMetricProvider;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.socket.SocketChannel;
import io.netty.util.NetUtil;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Owns the port and the event loops. */
public final class Listener {
  /** Where and how to listen. */
  public record Options(String host, int port, int threads, @Nullable Tls tls) {}

  /** A channel, its pipeline and its link. */
  private static final int SOCKET_BYTES = 3 * 1024;

  /** An engine, and a record or a handshake message in each direction. */
  private static final int TLS_BYTES = 64 * 1024;

  private final Options options;
  private final EventLoopGroup group;
  private final Channel port;
  private final InetSocketAddress bound;
  private final Site site;
  private final Sockets sockets;
  private final DatagramTickets tickets;
  private final Upgrades upgrades;

  /** Binds the port, and only then starts the node, which may claim stored rooms. */
  public static Listener open(LobbyConfig<?> config, SiteSettings settings, Options options) {
    IoHandlerFactory io = NativeIo.handlers();
    EventLoopGroup group =
        new MultiThreadIoEventLoopGroup(
            options.threads(),
            new DefaultThreadFactory("tactus-loop"),
            // A relayed input has no tick here to wait for, and every nap would delay it.
            config.internal().isEmpty() ? ReadPacing.around(io) : io);
    try {
      var listener = new Listener(config, settings, options, group);
      listener.port.config().setAutoRead(true);
      return listener;
    } catch (RuntimeException e) {
      shutDown(group);
      throw e;
    }
  }

  private Listener(
      LobbyConfig<?> config, SiteSettings settings, Options options, EventLoopGroup group) {
    this.options = options;
    this.group = group;
    port = bind(options, group);
    bound = (InetSocketAddress) port.localAddress();
    Map<EventLoop, LoopLinks> loops = LoopLinks.allOf(group);
    boolean loopbackOnly = bound.getAddress().isLoopbackAddress();
    // After a restart on another port, no client could find its room again.
    Supplier<RoomStore> defaultStore =
        options.port() == 0 ? RoomStore::inMemory : DataFolder::openDefault;
    site = new Site(config, settings, List.copyOf(loops.keySet()), loopbackOnly, defaultStore);
    if (ByteBufAllocator.DEFAULT instanceof ByteBufAllocatorMetricProvider buffers) {
      config
          .meters()
          .gauge("tactus.network.buffers.bytes", buffers, all -> all.metric().usedDirectMemory());
    }
    sockets = new Sockets(site.limits(), site.callers()::isProxy);
    tickets = new DatagramTickets(site, bound);
    upgrades = new Upgrades(site, loops, tickets);
  }

  private Channel bind(Options options, EventLoopGroup group) {
    var address = new InetSocketAddress(options.host(), options.port());
    if (address.isUnresolved()) {
      throw Ports.cannotListen(
          options.host(), options.port(), new IOException("Unresolved address"));
    }
    ChannelFuture binding =
        NativeIo.port(group)
            .childHandler(
                new ChannelInitializer<SocketChannel>() {
                  @Override
                  protected void initChannel(SocketChannel channel) {
                    accept(channel);
                  }
                })
            .bind(address)
            .awaitUninterruptibly();
    if (!binding.isSuccess()) {
      throw Ports.cannotListen(options.host(), options.port(), binding.cause());
    }
    return binding.channel();
  }

  private void accept(SocketChannel channel) {
    InetSocketAddress remote = channel.remoteAddress();
    if (remote == null || !sockets.admit(channel, remote.getAddress())) {
      site.dropped(Drop.TOO_MANY_SOCKETS);
      Channels.close(channel);
      return;
    }
    Tls tls = options.tls();
    InetAddress address = remote.getAddress();
    String payer = site.callers().isProxy(address) ? Budget.PROXIES : Addresses.networkOf(address);
    Runnable refuse =
        () -> {
          site.dropped(Drop.MEMORY);
          Channels.close(channel);
        };
    if (!site.node().memory().admitsSocket(payer)) {
      refuse.run();
      return;
    }
    Budget.Holding memory =
        site.node().memory().open(payer, SOCKET_BYTES + (tls == null ? 0 : TLS_BYTES));
    channel.closeFuture().addListener(closed -> memory.close());
    if (tls != null) {
      channel.pipeline().addLast(tls.current().newHandler(channel.alloc()));
    }
    HttpExchange.install(channel.pipeline(), new InputMeter(memory, refuse), site, upgrades);
  }

  public Site site() {
    return site;
  }

  public int port() {
    return bound.getPort();
  }

  public String address() {
    String host = bound.getAddress().isAnyLocalAddress() ? "127.0.0.1" : options.host();
    String scheme = options.tls() == null ? "http://" : "https://";
    return scheme + NetUtil.toSocketAddressString(host, port());
  }

  public void close() {
    if (group.isShuttingDown()) {
      return;
    }
    try {
      site.stop();
    } finally {
      port.close().awaitUninterruptibly();
      sockets.closeAll();
      tickets.close();
      upgrades.stop();
      shutDown(group);
    }
  }

  private static void shutDown(EventLoopGroup group) {
    // Bounded, because a game's update may never return.
    group.shutdownGracefully(0, 2, TimeUnit.SECONDS).awaitUninterruptibly(5, TimeUnit.SECONDS);
  }
}
