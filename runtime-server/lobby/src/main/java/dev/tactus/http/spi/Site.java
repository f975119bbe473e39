package dev.tactus.http.spi;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.supplyAsync;

import dev.tactus.engine.Game;
import dev.tactus.http.NetworkLimits;
import dev.tactus.lobby.Caller;
import dev.tactus.lobby.Health;
import dev.tactus.lobby.LobbyConfig;
import dev.tactus.lobby.Refusal;
import dev.tactus.lobby.internal.NodeClient;
import dev.tactus.lobby.internal.Nodes;
import dev.tactus.lobby.spi.Addresses;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.lobby.spi.NamedThreads;
import dev.tactus.lobby.spi.Node;
import dev.tactus.store.RoomStore;
import dev.tactus.store.StoreException;
import dev.tactus.store.spi.LogTooLong;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running node and all that it answers over HTTP. A front end adds the sockets. */
public final class Site {
  private static final Logger LOG = LoggerFactory.getLogger(Site.class);

  /** The piece of a response that is in a socket's buffers, and the objects around it. */
  private static final int EXCHANGE_BYTES = 20 * 1024;

  private final SiteSettings settings;
  private final Meters meters;
  private final Node node;
  private final CallerCheck callers;
  private final OtherOrigins otherOrigins;
  private final Pages pages;
  private final PageRouter router;
  private final PublicLists catalog;
  private final Console console;
  private final Replays replays;
  private final Modules modules;

  private final NamedThreads threads = new NamedThreads();

  /** Reads files and writes JSON, which would make ticks late on an event loop. */
  private final ExecutorService workers = newPool("http", 2, 4096);

  private final ExecutorService exporter = newPool("replays", 1, 256);
  private final ExecutorService pieces = newPool("replay-pieces", 2, 4096);

  /**
   * Starts the node.
   *
   * @param loopbackOnly whether the front end listens only on this machine
   * @param defaultStore opens the store if the configuration has none
   */
  public Site(
      LobbyConfig<?> config,
      SiteSettings settings,
      List<? extends ScheduledExecutorService> loops,
      boolean loopbackOnly,
      Supplier<RoomStore> defaultStore) {
    this.settings = settings;
    meters = new Meters(config);
    node = Nodes.start(config, loops, defaultStore);
    callers = new CallerCheck(settings, loopbackOnly || settings.development(), node::peers);
    otherOrigins = new OtherOrigins(settings.origins());
    List<String> games = node.games().stream().map(Game::name).toList();
    pages =
        new Pages(Thread.currentThread().getContextClassLoader(), games, !settings.development());
    router = new PageRouter(node, request -> supplyAsync(() -> pages.answer(request), workers));
    catalog = new PublicLists(node, pages, workers);
    console = new Console(node, settings, workers);
    replays = new Replays(node, callers, console, exporter, pieces);
    modules = new Modules(node.store(), workers);
    node.games().forEach(game -> modules.keep(game, pages));
  }

  private ExecutorService newPool(String name, int size, int waitingRequests) {
    return new ThreadPoolExecutor(
        size,
        size,
        0,
        TimeUnit.SECONDS,
        new ArrayBlockingQueue<>(waitingRequests),
        threads.named(name));
  }

  public Node node() {
    return node;
  }

  public CallerCheck callers() {
    return callers;
  }

  public NetworkLimits limits() {
    return settings.limits();
  }

  public List<String> gamesWithPages() {
    return pages.games();
  }

  /** Returns the console's path from the site's root, with the token if it needs one. */
  public String consolePath() {
    return console.path();
  }

  /** Counts a connection that a transport ended. */
  public void dropped(Drop reason) {
    meters.count(reason);
  }

  /** Answers a request, on any thread, without blocking. The future never fails. */
  public CompletableFuture<SiteResponse> answer(SiteRequest request) {
    // A load balancer probes under any name.
    if (request.path().equals("/healthz")) {
      return completedFuture(
          node.health() == Health.FAILED
              ? SiteResponse.text(503, "failed")
              : SiteResponse.text(200, "ok"));
    }
    if (request.path().equals("/readyz")) {
      Health health = node.health();
      String word = health.name().toLowerCase(Locale.ROOT).replace('_', ' ');
      return completedFuture(SiteResponse.text(health == Health.READY ? 200 : 503, word));
    }
    Optional<SiteResponse> refusal = callers.refusal(request.peer());
    if (refusal.isPresent()) {
      return completedFuture(OtherOrigins.refuse(refusal.get()));
    }
    return answerWithinBudget(request).thenApply(response -> otherOrigins.admit(response, request));
  }

  /** Returns the address that pays for what {@code peer} makes the server hold. */
  public String payer(Caller peer) {
    return Addresses.networkOf(callers.behindProxies(peer).address());
  }

  private CompletableFuture<SiteResponse> answerWithinBudget(SiteRequest request) {
    long deposit = depositFor(request.path());
    Budget.Holding holding =
        node.memory().tryOpen(payerOf(request), EXCHANGE_BYTES + request.weight());
    if (holding == null) {
      return completedFuture(SiteResponse.shortOfMemory());
    }
    if (!holding.tryHold(deposit)) {
      return completedFuture(SiteResponse.shortOfMemory().paidBy(holding));
    }
    return completedFuture(request)
        .thenCompose(this::route)
        .exceptionally(Site::explain)
        .thenApply(
            response -> {
              // The files of pages, which need no deposit, are kept once for all.
              if ((deposit == 0 && !(response.body() instanceof ForwardedBody))
                  || holding.tryHold(response.body().heldBytes() - deposit)) {
                return response.paidBy(holding);
              }
              response.body().close();
              return SiteResponse.shortOfMemory().paidBy(holding);
            });
  }

  /** The operator must see the server even when others at the same address have taken its share. */
  private String payerOf(SiteRequest request) {
    boolean watches = request.path().equals("/metrics") || request.path().startsWith(Console.API);
    return watches && console.isOperator(request) ? Budget.NODE : payer(request.peer());
  }

  /**
   * Returns what stands in for an answer's size until it is made. That also bounds how many of one
   * address's requests the others wait behind: 16 exports, or 128 lists.
   */
  private long depositFor(String path) {
    if (path.equals("/api/replay")) {
      return node.memory().totalBytes() / 32;
    }
    return path.startsWith("/api/") || path.equals("/metrics")
        ? node.memory().totalBytes() / 256
        : 0;
  }

  private CompletableFuture<SiteResponse> route(SiteRequest request) {
    String path = request.path();
    if (request.peer().header(NodeClient.KEY).isPresent() && !node.isAnotherNode(request.peer())) {
      throw new HttpError(403, "That is not this node's key.");
    }
    if (OtherOrigins.isPreflight(request)) {
      return completedFuture(OtherOrigins.preflight(request));
    }
    if (path.startsWith(Console.API)) {
      return console.answer(request);
    }
    if (path.startsWith(Modules.API)) {
      return modules.answer(request);
    }
    return switch (path) {
      case "/api/games" -> supplyAsync(() -> catalog.games(request), workers);
      case "/api/rooms" -> catalog.rooms(request);
      case "/api/replays" -> replays.list(request);
      case "/api/replay" -> replays.download(request);
      case "/metrics" -> {
        console.authorize(request);
        yield supplyAsync(() -> meters.scrape(request), workers);
      }
      default -> router.answer(request);
    };
  }

  private static SiteResponse explain(Throwable failure) {
    Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
    if (cause instanceof HttpError error) {
      return error.response();
    }
    if (cause instanceof Refusal refusal) {
      return SiteResponse.error(status(refusal.kind()), String.valueOf(refusal.getMessage()));
    }
    if (cause instanceof LogTooLong tooLong) {
      return SiteResponse.error(409, String.valueOf(tooLong.getMessage()));
    }
    if (cause instanceof StoreException) {
      // Its message may name the store's folder or address.
      LOG.debug("An HTTP request failed", cause);
      return SiteResponse.error(503, "The store cannot give that now.");
    }
    if (cause instanceof RejectedExecutionException) {
      return SiteResponse.error(503, "The server is busy. Try again.").header("Retry-After", "1");
    }
    LOG.error("An HTTP request failed", cause);
    return SiteResponse.error(500, "The server failed. Its log has the cause.");
  }

  private static int status(Refusal.Kind kind) {
    return switch (kind) {
      case UNAUTHORIZED -> 403;
      case NOT_FOUND -> 404;
      case EXISTS -> 409;
      case INVALID -> 400;
      case LIMIT -> 429;
      case UNAVAILABLE -> 503;
    };
  }

  /** Waits a bounded time for its threads to end, after {@link #stop} and the last link. */
  public void endThreads() {
    threads.awaitEnd();
    node.endThreads();
  }

  /** Saves the rooms and tells their clients to come back. The loops must still be running. */
  public void stop() {
    try {
      node.drain().join();
    } finally {
      workers.shutdown();
      exporter.shutdownNow();
      pieces.shutdownNow();
    }
  }
}
