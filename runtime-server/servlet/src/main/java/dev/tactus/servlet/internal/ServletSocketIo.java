package dev.tactus.servlet.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tactus.http.spi.Drop;
import dev.tactus.http.spi.GuardedLink;
import dev.tactus.http.spi.Site;
import dev.tactus.http.spi.SiteRequest;
import dev.tactus.http.spi.SiteResponse;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.lobby.spi.NamedThreads;
import io.socket.engineio.server.EngineIoServer;
import io.socket.engineio.server.EngineIoServerOptions;
import io.socket.engineio.server.EngineIoSocket;
import io.socket.socketio.server.SocketIoServer;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Has socket.io-server run the Socket.IO sessions: handshakes, pings, polling and upgrades. All
 * that a client sends is screened first, because the library bounds none of it.
 */
final class ServletSocketIo {
  /** One post carries all that the client gathered while the one before was under way. */
  private static final int MAX_POST_BYTES = 2 * 1024 * 1024;

  /** As it is read, as one array, as text, and as packets. */
  private static final int COPIES_OF_A_POST = 4;

  /** The container's buffers for a poll that waits. */
  private static final int POLL_BYTES = 96 * 1024;

  private static final String PACKET_SEPARATOR = "\u001e";
  private static final Pattern PACKETS = Pattern.compile(PACKET_SEPARATOR);
  private static final String NO_OPERATION = "6";

  private final Site site;
  private final Links links;
  private final ScheduledExecutorService timers;
  private final EngineIoServer engine;
  private final Map<String, SocketIoLink> sessions = new ConcurrentHashMap<>();

  /** The library announces a new session on the thread of its request, but without the request. */
  @SuppressWarnings("ThreadLocalUsage")
  private final ThreadLocal<Consumer<EngineIoSocket>> onSession = new ThreadLocal<>();

  ServletSocketIo(Site site, Links links, NamedThreads threads) {
    timers = new LinkLoop(threads.named("engine-io"), /* naps= */ false);
    this.site = site;
    this.links = links;
    EngineIoServerOptions options =
        EngineIoServerOptions.newFromDefault()
            .setPingInterval(TimeUnit.SECONDS.toMillis(GuardedLink.pingSeconds(site.limits())))
            .setPingTimeout(links.idleTimeoutMillis());
    options.setScheduledExecutorService(timers);
    engine = new EngineIoServer(options);
    new SocketIoServer(engine).namespace("/");
    engine.on("connection", arguments -> onSession.get().accept((EngineIoSocket) arguments[0]));
  }

  /** Takes the request, or returns why not. */
  Optional<SiteResponse> serve(
      SiteRequest request, HttpServletRequest http, HttpServletResponse response)
      throws IOException {
    String id = request.query().get("sid");
    SocketIoLink link = id == null ? null : sessions.get(id);
    if (!"4".equals(request.query().get("EIO")) || request.query().containsKey("j")) {
      return Optional.of(SiteResponse.error(400, "This server takes Socket.IO 3 or later."));
    }
    if (id != null && link == null) {
      return Optional.of(SiteResponse.error(400, "That session has ended."));
    }
    if ("websocket".equals(request.query().get("transport"))) {
      return WebSocketEndpoint.upgrade(
          request, http, response, links, socket -> open(socket, request, link));
    }
    return poll(request, http, response, link);
  }

  private Optional<SiteResponse> poll(
      SiteRequest request,
      HttpServletRequest http,
      HttpServletResponse response,
      @Nullable SocketIoLink link)
      throws IOException {
    AtomicBoolean waiting =
        link != null && request.method().equals("GET") ? link.polling : new AtomicBoolean();
    if (waiting.getAndSet(true)) {
      // The library would throw.
      return Optional.of(SiteResponse.error(400, "This session is being polled already."));
    }
    byte[] body = new byte[0];
    if (link != null && request.method().equals("POST")) {
      // Not the link's own holding, which may close while the post is still being read.
      try (Budget.Holding memory = links.hold(request.peer(), 0)) {
        long announced = http.getContentLengthLong();
        long bytes = announced < 0 ? MAX_POST_BYTES : Math.min(announced, MAX_POST_BYTES);
        if (!memory.tryHold(COPIES_OF_A_POST * bytes)) {
          link.post(() -> link.drop(Drop.MEMORY));
          return Optional.of(SiteResponse.shortOfMemory());
        }
        body = http.getInputStream().readNBytes(MAX_POST_BYTES + 1);
        if (body.length > MAX_POST_BYTES) {
          link.post(() -> link.drop(Drop.TOO_LONG));
          return Optional.of(SiteResponse.error(413, Drop.TOO_LONG.explanation()));
        }
        body = screen(new String(body, US_ASCII), link).getBytes(US_ASCII);
      }
    }
    response.setHeader("Cache-Control", "no-store");
    response.setHeader("X-Content-Type-Options", "nosniff");
    var poll =
        new Poll(
            http,
            response,
            body,
            () -> waiting.set(false),
            bytes -> links.hold(request.peer(), bytes));
    onSession.set(session -> adopt(session, request, POLL_BYTES));
    try {
      engine.handleRequest(poll.request(), poll.response());
    } finally {
      if (!poll.wasTaken()) {
        waiting.set(false);
      }
      onSession.remove();
    }
    return Optional.empty();
  }

  private static String screen(String payload, SocketIoLink link) {
    String rest =
        PACKETS
            .splitAsStream(payload)
            .flatMap(packet -> link.screen(packet).stream())
            .collect(Collectors.joining(PACKET_SEPARATOR));
    return rest.isEmpty() ? NO_OPERATION : rest;
  }

  private EngineSocket open(
      WebSocket socket, SiteRequest request, @Nullable SocketIoLink upgrading) {
    var adapter = new EngineSocket(socket, request.query());
    if (upgrading != null) {
      adapter.serve(upgrading);
    }
    onSession.set(session -> adapter.serve(adopt(session, request, 0)));
    try {
      engine.handleWebSocket(adapter);
    } finally {
      onSession.remove();
    }
    return adapter;
  }

  private SocketIoLink adopt(EngineIoSocket session, SiteRequest request, long transportBytes) {
    var link =
        new SocketIoLink(site, request.peer(), links, transportBytes + request.weight(), session);
    sessions.put(session.getId(), link);
    var unused = link.gone().thenRun(() -> sessions.remove(session.getId()));
    links.add(link);
    return link;
  }

  void stop() {
    engine.shutdown();
    timers.shutdownNow();
  }
}
