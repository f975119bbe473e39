package dev.tactus.jvm.internal;

import dev.tactus.client.ClientListener;
import dev.tactus.client.ClientStatus;
import dev.tactus.client.JoinOptions;
import dev.tactus.client.spi.Client;
import dev.tactus.client.spi.Uplink;
import dev.tactus.core.CloseReason;
import dev.tactus.core.Seating;
import dev.tactus.core.spi.wire.DatagramPath;
import dev.tactus.core.spi.wire.ServerMessage.DatagramOffer;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.jvm.JoinFailure;
import dev.tactus.jvm.Transport;
import io.netty.channel.EventLoop;
import io.netty.util.concurrent.FastThreadLocalThread;
import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives a client its lock, its clock and its sockets. */
public final class ClientRunner<S extends GameState, I> {
  private static final Logger LOG = LoggerFactory.getLogger(ClientRunner.class);
  private static final SecureRandom RANDOM = new SecureRandom();

  private final EventLoop loop = Network.nextLoop();
  private final CompletableFuture<Void> joined = new CompletableFuture<>();
  private final AtomicLong bytesReceived = new AtomicLong();
  private final String address;
  private final JoinOptions options;
  private final Transport transport;
  private final Client<S, I> client;
  private @Nullable Socket socket;
  private CompletableFuture<Void> socketClosed = CompletableFuture.completedFuture(null);
  private String lastFailure = "";
  private @Nullable Future<?> timer;
  private long timerNanos;

  private ClientRunner(Game<S, I> game, String address, JoinOptions options, Transport transport) {
    this.address = ServerUrls.base(address);
    this.transport = transport;
    this.options = options.secret().isEmpty() ? options.withSecret(newSecret()) : options;
    client =
        new Client<>(
            game, Fingerprint.of(game), this.address, this.options, new Wire(), System::nanoTime);
    client.datagrams(Network.datagramUse(transport));
  }

  public static <S extends GameState, I> ClientRunner<S, I> start(
      Game<S, I> game, String address, JoinOptions options, Transport transport) {
    var shell = new ClientRunner<>(game, address, options, transport);
    shell.run(client -> client.addListener(shell.new JoinWatcher()));
    return shell;
  }

  private static String newSecret() {
    byte[] secret = new byte[16];
    RANDOM.nextBytes(secret);
    return HexFormat.of().formatHex(secret);
  }

  public CompletableFuture<Void> joined() {
    return joined;
  }

  public long bytesReceived() {
    return bytesReceived.get();
  }

  public synchronized <T extends @Nullable Object> T call(Function<Client<S, I>, T> action) {
    try {
      return action.apply(client);
    } finally {
      setTimer();
    }
  }

  public synchronized void run(Consumer<Client<S, I>> action) {
    try {
      action.accept(client);
    } finally {
      setTimer();
    }
  }

  public static void closeAll(List<? extends ClientRunner<?, ?>> shells) {
    endAll(shells, Client::close);
  }

  /** Returns the options that lead back to the seat. */
  public JoinOptions disconnect() {
    endAll(List.of(this), Client::disconnect);
    ClientStatus status = call(Client::status);
    boolean wasInRoom = joined.isDone() && !joined.isCompletedExceptionally();
    return wasInRoom ? options.withSeating(Seating.join(status.room())) : options;
  }

  private static void endAll(
      List<? extends ClientRunner<?, ?>> shells, Consumer<Client<?, ?>> ending) {
    var closed =
        shells.stream()
            .map((ClientRunner<?, ?> shell) -> shell.end(ending))
            .toArray(CompletableFuture<?>[]::new);
    boolean inListener =
        Thread.currentThread() instanceof FastThreadLocalThread
            || shells.stream().anyMatch(Thread::holdsLock);
    // The threads are daemons, so a program that ends now would take its goodbye with it.
    if (!inListener) {
      CompletableFuture.allOf(closed).completeOnTimeout(null, 1, TimeUnit.SECONDS).join();
    }
  }

  private synchronized CompletableFuture<Void> end(Consumer<Client<?, ?>> ending) {
    report(ending::accept);
    return socketClosed;
  }

  /** Leaves an earlier timer be: most calls only push the deadline back. */
  private void setTimer() {
    long deadlineNanos = client.deadlineNanos();
    boolean needed = deadlineNanos != Client.NO_DEADLINE;
    if (timer != null && (!needed || deadlineNanos - timerNanos < 0)) {
      timer.cancel(false);
      timer = null;
    }
    if (timer == null && needed) {
      timerNanos = deadlineNanos;
      timer = loop.schedule(this::wake, deadlineNanos - System.nanoTime(), TimeUnit.NANOSECONDS);
    }
  }

  private synchronized void wake() {
    timer = null;
    report(Client::advance);
  }

  private void report(Consumer<Client<S, I>> event) {
    try {
      run(event);
    } catch (RuntimeException e) {
      LOG.error("A listener of a {} client threw", client.game().name(), e);
    }
  }

  private synchronized void report(Socket from, Consumer<Client<S, I>> event) {
    if (from.equals(socket)) {
      report(event);
    }
  }

  private final class Wire implements Uplink, Socket.Events {
    private @Nullable DatagramPath datagrams;

    @Override
    public void connect(String target) {
      disconnect();
      lastFailure = "";
      socket = new Socket(loop, transport, this);
      socket.connect(target);
    }

    @Override
    public void send(byte[] message) {
      if (socket != null) {
        socket.send(message);
      }
    }

    @Override
    public void disconnect() {
      if (socket != null) {
        socketClosed = socket.close();
        socket = null;
      }
    }

    @Override
    public void openDatagrams(DatagramOffer offer) {
      closeDatagrams();
      Socket beside = socket;
      InetSocketAddress server = beside == null ? null : beside.server();
      if (beside != null && server != null && Network.DATAGRAMS != null) {
        datagrams =
            Network.DATAGRAMS.dial(
                loop,
                server,
                offer,
                datagram -> report(beside, receiver -> receiver.receivedDatagram(datagram)));
      }
    }

    @Override
    public void sendDatagram(byte[] datagram) {
      if (datagrams != null) {
        datagrams.send(datagram);
      }
    }

    @Override
    public void closeDatagrams() {
      if (datagrams != null) {
        datagrams.close();
        datagrams = null;
      }
    }

    @Override
    public void opened(Socket from) {
      report(from, Client::opened);
    }

    @Override
    public void arrived(int bytes) {
      bytesReceived.addAndGet(bytes);
    }

    @Override
    public void received(Socket from, byte[] message) {
      report(from, receiver -> receiver.received(message));
    }

    @Override
    public void lost(Socket from, String cause) {
      report(
          from,
          loser -> {
            lastFailure = " (" + cause + ")";
            loser.lost();
          });
    }
  }

  private final class JoinWatcher implements ClientListener<S> {
    @Override
    public void onStatus(ClientStatus status) {
      CloseReason reason = status.closeReason();
      if (status.connected()) {
        joined.complete(null);
      } else if (reason != null) {
        String message = "Cannot join " + client.game().name() + " at " + address + ": ";
        String cause = reason == CloseReason.UNREACHABLE ? lastFailure : "";
        joined.completeExceptionally(new JoinFailure(reason, message + status.detail() + cause));
      }
    }
  }
}
