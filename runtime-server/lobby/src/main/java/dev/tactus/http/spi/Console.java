package dev.tactus.http.spi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.supplyAsync;

import dev.tactus.engine.Game;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.Codec;
import dev.tactus.lobby.Health;
import dev.tactus.lobby.RoomHandle;
import dev.tactus.lobby.RoomInfo;
import dev.tactus.lobby.internal.KeptRooms;
import dev.tactus.lobby.internal.LoggedDesync;
import dev.tactus.lobby.spi.Node;
import java.security.MessageDigest;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * The operator's view of this node, or of all that share its public address, behind a bearer token.
 */
final class Console {
  static final String API = "/api/console/";

  record Overview(
      Health health, List<RoomInfo> rooms, List<KeptRooms.Kept> kept, List<LoggedDesync> desyncs) {}

  private final Node node;
  private final Executor workers;
  private final boolean open;
  private final String token;
  private final boolean tokenWasGiven;
  private final ClusterConsole whole;

  Console(Node node, SiteSettings settings, Executor workers) {
    this.node = node;
    this.workers = workers;
    open = settings.development();
    token =
        Objects.requireNonNullElse(settings.consoleToken(), node.cluster().own().consoleToken());
    tokenWasGiven = settings.consoleToken() != null;
    whole = new ClusterConsole(node, workers);
  }

  /** Browsers never send a fragment, so the token stays out of proxies' logs. */
  String path() {
    return open ? "/_console/" : "/_console/#token=" + token;
  }

  /** The caller's address counts for nothing: through a local proxy, everyone is local. */
  boolean isOperator(SiteRequest request) {
    if (open || node.isAnotherNode(request.peer()) || bears(request, token)) {
      return true;
    }
    // The link that one node printed may lead to any.
    return !tokenWasGiven
        && node.cluster().relays()
        && node.cluster().others().stream()
            .anyMatch(other -> !other.key().isEmpty() && bears(request, other.consoleToken()));
  }

  private static boolean bears(SiteRequest request, String token) {
    return MessageDigest.isEqual(token.getBytes(UTF_8), request.bearer().getBytes(UTF_8));
  }

  void authorize(SiteRequest request) {
    if (!isOperator(request)) {
      throw new HttpError(401, "Send the console token as \"Authorization: Bearer TOKEN\".")
          .header("WWW-Authenticate", "Bearer");
    }
  }

  CompletableFuture<SiteResponse> answer(SiteRequest request) {
    authorize(request);
    boolean forAll = node.cluster().relays() && !node.isAnotherNode(request.peer());
    if (forAll && request.query().containsKey("room") && !isHere(request)) {
      return whole.askOthers(request);
    }
    CompletableFuture<?> result =
        switch (request.path().substring(API.length())) {
          case "overview" -> {
            request.expect("GET");
            var own = supplyAsync(() -> Json.tree(overview()), workers);
            yield forAll ? own.thenCompose(whole::overview) : own;
          }
          case "room" -> room(request, "GET").status();
          case "state" -> state(room(request, "GET"));
          case "kick" -> room(request, "POST").kick(player(request));
          case "close" -> room(request, "POST").close("The server's operator closed this room.");
          case "kept" -> {
            request.expect("POST");
            yield node.decide(request.required("game"), request.required("room"), choice(request));
          }
          default -> throw HttpError.notFound();
        };
    return result.thenApplyAsync(
        value -> SiteResponse.json(200, value == null ? Map.of() : value), workers);
  }

  private boolean isHere(SiteRequest request) {
    String game = request.required("game");
    String room = request.required("room");
    return node.room(game, room).isPresent()
        || node.keptRooms().stream()
            .anyMatch(it -> it.game().equals(game) && it.room().equals(room));
  }

  private CompletableFuture<?> state(RoomHandle room) {
    String name = room.info().game();
    Game<?, ?> game =
        node.games().stream().filter(each -> each.name().equals(name)).findFirst().orElseThrow();
    return room.state().thenApplyAsync(state -> tree(game.stateCodec(), state), workers);
  }

  private static <S> Object tree(Codec<S> codec, Object state) {
    return Objects.requireNonNull(codec.schema().toJson(codec.toBytes(codec.type().cast(state))));
  }

  private Overview overview() {
    List<RoomInfo> rooms = node.localRooms().stream().map(RoomHandle::info).toList();
    return new Overview(node.health(), rooms, node.keptRooms(), node.desyncs());
  }

  private RoomHandle room(SiteRequest request, String method) {
    request.expect(method);
    return node.room(request.required("game"), request.required("room"))
        .orElseThrow(() -> new HttpError(404, "This node runs no such room."));
  }

  private static KeptRooms.Choice choice(SiteRequest request) {
    try {
      return KeptRooms.Choice.valueOf(request.required("choice").toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw new HttpError(400, "The parameter choice must be retry, restart or close.");
    }
  }

  private static PlayerId player(SiteRequest request) {
    try {
      return new PlayerId(Integer.parseInt(request.required("player")));
    } catch (NumberFormatException e) {
      throw new HttpError(400, "The parameter player must be a player's number.");
    }
  }
}
