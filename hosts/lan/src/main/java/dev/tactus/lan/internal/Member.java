package dev.tactus.lan.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tactus.client.GameClient;
import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.core.Seating;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.jvm.JoinFailure;
import dev.tactus.jvm.TactusClient;
import dev.tactus.lan.LanSession;
import dev.tactus.lobby.spi.Portable;
import dev.tactus.room.HostedGame;
import java.net.InetAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.util.Deque;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts and stops one desktop's server, client and succession. */
public final class Member<S extends GameState, I> implements LanSession<S, I> {
  private static final Logger LOG = LoggerFactory.getLogger(Member.class);
  private static final int STEP_MILLIS = 200;
  private static final int CLOSE_SECONDS = 15;

  private final Deque<Runnable> closers = new ConcurrentLinkedDeque<>();
  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "tactus-lan"));
  private final String title;
  private final Peer self;
  private final TactusClient<S, I> client;
  private final Succession<S> succession;
  private volatile CompletableFuture<Void> left = CompletableFuture.completedFuture(null);

  private Member(
      InetAddress address,
      HostedGame<S, I> game,
      String title,
      JoinOptions options,
      @Nullable Peer host) {
    this.title = title;
    String secret = options.secret().isEmpty() ? UUID.randomUUID().toString() : options.secret();
    String ip = address.getHostAddress();
    try {
      var venue = new Venue(address, game, title);
      closers.push(venue::close);
      var contact = new Contact(address);
      closers.push(contact::close);
      Portable room = host == null ? venue.create(options.options()) : null;
      String server = host == null ? Peer.uri(ip, venue.port()).toString() : host.gameAddress();
      JoinOptions joining = options.withSeating(Seating.join(title)).withSecret(secret);
      client = TactusClient.join(game.game(), server, joining);
      closers.push(client::close);
      PlayerId seat = client.status().player();
      self = new Peer(seat == null ? -1 : seat.value(), ip, contact.port(), venue.port());
      succession = new Succession<>(venue, client, self, secret, host == null ? self : host);
      if (room != null) {
        succession.beginTimeline(room);
      }
      contact.answerWith(succession::answer);
    } catch (RuntimeException failure) {
      closers.forEach(Runnable::run);
      throw failure instanceof CompletionException
              && failure.getCause() instanceof RuntimeException cause
          ? cause
          : failure;
    }
    var unused = thread.scheduleWithFixedDelay(this::step, 0, STEP_MILLIS, MILLISECONDS);
  }

  public static <S extends GameState, I> Member<S, I> host(
      InetAddress address, HostedGame<S, I> game, String title, JoinOptions options) {
    return new Member<>(address, game, title, options, null);
  }

  public static <S extends GameState, I> Member<S, I> join(
      InetAddress address, HostedGame<S, I> game, URI contact, JoinOptions options) {
    Status host =
        Contact.ask(contact, Query.ANONYMOUS, Contact.PATIENT.multipliedBy(4))
            .orElseThrow(
                () -> new JoinFailure(CloseReason.UNREACHABLE, "The host does not answer."));
    return new Member<>(address, game, host.title(), options, host.self());
  }

  /** Returns where other desktops reach this one. */
  public URI contact() {
    return self.contact();
  }

  public void onClose(Runnable closer) {
    closers.push(closer);
  }

  @Override
  public GameClient<S, I> client() {
    return client;
  }

  @Override
  public boolean isHost() {
    return succession.answer(Query.ANONYMOUS, "").role() == Role.HOST;
  }

  @Override
  public int epoch() {
    return succession.epoch();
  }

  @Override
  public String pageAddress() {
    String room = URLEncoder.encode(title, UTF_8);
    return succession.host().gameAddress() + "/" + client.game().name() + "/?room=" + room;
  }

  @Override
  public CompletableFuture<Void> handOver(PlayerId heir) {
    return CompletableFuture.runAsync(() -> succession.handOver(heir.value()), thread);
  }

  @Override
  public void close() {
    synchronized (this) {
      if (!thread.isShutdown()) {
        left = CompletableFuture.runAsync(this::leave, thread);
        thread.shutdown();
      }
    }
    // Bounded, because a listener that calls this holds the client's lock, which leaving needs.
    left.copy().completeOnTimeout(null, CLOSE_SECONDS, SECONDS).join();
  }

  private void leave() {
    try {
      // The player goes first, so that the heir gets a room that knows it.
      client.close();
      succession.retire();
    } finally {
      closers.forEach(Runnable::run);
    }
  }

  private void step() {
    try {
      succession.step();
    } catch (RuntimeException failure) {
      LOG.warn("A step in agreeing on the host failed, and will be repeated", failure);
    }
  }
}
