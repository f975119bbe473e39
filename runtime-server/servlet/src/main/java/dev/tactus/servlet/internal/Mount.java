package dev.tactus.servlet.internal;

import dev.tactus.http.spi.Drop;
import dev.tactus.http.spi.Site;
import dev.tactus.http.spi.SiteRequest;
import dev.tactus.http.spi.SiteResponse;
import dev.tactus.http.spi.SiteSettings;
import dev.tactus.lobby.LobbyConfig;
import dev.tactus.lobby.spi.NamedThreads;
import dev.tactus.store.spi.DataFolder;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A running node, and the routing of a servlet's requests to it. */
public final class Mount {
  private final NamedThreads threads = new NamedThreads();
  private final List<LinkLoop> loops;
  private final Site site;
  private final Links links;
  private final ServletSocketIo socketIo;

  public Mount(LobbyConfig<?> config, SiteSettings settings) {
    // A relayed input has no tick here to wait for, and every nap would delay it.
    boolean naps = config.internal().isEmpty();
    loops =
        Stream.generate(() -> new LinkLoop(threads.named("loop"), naps))
            .limit(Runtime.getRuntime().availableProcessors())
            .toList();
    // Which names the application answers to is the container's business.
    site = new Site(config, settings, loops, false, DataFolder::openDefault);
    links = new Links(site, loops, threads);
    socketIo = new ServletSocketIo(site, links, threads);
  }

  public Site site() {
    return site;
  }

  public boolean isFromAnotherNode(HttpServletRequest http) {
    return site.node().isAnotherNode(ServletRequests.peer(http));
  }

  public void serve(HttpServletRequest http, HttpServletResponse response) throws IOException {
    if (!http.isAsyncSupported()) {
      throw new IllegalStateException(
          "Turn on asynchronous support for TactusServlet and for every filter in front of it.");
    }
    SiteRequest request = ServletRequests.of(http);
    if (request.path().isEmpty()) {
      // Pages use relative addresses, which need the slash.
      response.sendRedirect(http.getRequestURI().replaceFirst(".*/", "./") + "/");
      return;
    }
    if (!request.opensLink()) {
      ResponseWriter reply = beginReply(http);
      var unused = site.answer(request.until(reply::hasEnded)).thenAccept(reply::send);
      return;
    }
    Optional<SiteResponse> refusal = site.callers().refusal(request.peer());
    if (refusal.isEmpty()) {
      refusal = connect(request, http, response);
    }
    refusal.ifPresent(answer -> beginReply(http).send(answer));
  }

  private Optional<SiteResponse> connect(
      SiteRequest request, HttpServletRequest http, HttpServletResponse response)
      throws IOException {
    if (!request.query().containsKey("sid") && links.isFull()) {
      return Optional.of(SiteResponse.error(503, "Too many connections are open."));
    }
    boolean goesOnPolling =
        request.path().equals(SiteRequest.SOCKET_IO)
            && request.query().containsKey("sid")
            && !"websocket".equals(request.query().get("transport"));
    if (!goesOnPolling && !site.node().memory().admitsSocket(site.payer(request.peer()))) {
      site.dropped(Drop.MEMORY);
      return Optional.of(SiteResponse.shortOfMemory());
    }
    return request.path().equals(SiteRequest.WEB_SOCKET)
        ? WebSocketEndpoint.upgrade(
            request, http, response, links, socket -> plain(socket, request))
        : socketIo.serve(request, http, response);
  }

  private WebSocketEndpoint.Receiver plain(WebSocket socket, SiteRequest request) {
    var link = new PlainLink(site, request.peer(), links, socket);
    links.add(link);
    link.post(link::admit);
    return link;
  }

  private ResponseWriter beginReply(HttpServletRequest http) {
    AsyncContext async = http.startAsync();
    async.setTimeout(TimeUnit.SECONDS.toMillis(site.limits().responseSeconds()));
    return ResponseWriter.begin(async);
  }

  public synchronized void stop() {
    if (loops.get(0).isShutdown()) {
      return;
    }
    try {
      site.stop();
    } finally {
      links.stop();
      socketIo.stop();
      loops.forEach(ScheduledExecutorService::shutdownNow);
      threads.awaitEnd();
      site.endThreads();
    }
  }
}
