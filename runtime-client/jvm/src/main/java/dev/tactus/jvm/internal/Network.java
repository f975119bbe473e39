package dev.tactus.jvm.internal;

import dev.tactus.client.spi.DatagramUse;
import dev.tactus.jvm.Transport;
import dev.tactus.jvm.spi.DatagramDialer;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetSocketAddress;
import java.util.ServiceLoader;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** The threads that all of a JVM's clients share. They are daemons, and idle without clients. */
public final class Network {
  // What replaces it is not in Netty 4.1, which Spring Boot 3.5 pins.
  @SuppressWarnings("deprecation")
  private static final EventLoopGroup LOOPS =
      new io.netty.channel.nio.NioEventLoopGroup(
          Runtime.getRuntime().availableProcessors(),
          new DefaultThreadFactory("tactus-client", true));

  private static final ThreadPoolExecutor RESOLVERS =
      new ThreadPoolExecutor(
          4,
          4,
          10,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          new DefaultThreadFactory("tactus-resolver", true));

  private static @Nullable SslContext tls;

  static {
    RESOLVERS.allowCoreThreadTimeOut(true);
  }

  /** Null unless {@code tactus-quic} is on the class path. */
  static final @Nullable DatagramDialer DATAGRAMS =
      ServiceLoader.load(DatagramDialer.class, Network.class.getClassLoader())
          .findFirst()
          .orElse(null);

  private Network() {}

  static DatagramUse datagramUse(Transport transport) {
    if (transport == Transport.QUIC && DATAGRAMS == null) {
      throw new IllegalArgumentException("QUIC needs dev.tactus:tactus-quic on the class path.");
    }
    return switch (transport) {
      case AUTO -> DATAGRAMS == null ? DatagramUse.NEVER : DatagramUse.WHEN_LOSSY;
      case QUIC -> DatagramUse.ALWAYS;
      case WEBSOCKET, SOCKETIO -> DatagramUse.NEVER;
    };
  }

  public static EventLoop nextLoop() {
    return LOOPS.next();
  }

  /** Looks a host up away from the loops, since that blocks. */
  static CompletableFuture<InetSocketAddress> resolve(String host, int port) {
    return CompletableFuture.supplyAsync(() -> new InetSocketAddress(host, port), RESOLVERS);
  }

  /** Returns a context that trusts what the JVM trusts, and checks the host's name. */
  static synchronized SslContext tls() throws SSLException {
    if (tls == null) {
      tls = SslContextBuilder.forClient().endpointIdentificationAlgorithm("HTTPS").build();
    }
    return tls;
  }
}
