package dev.tactus.http.spi;

import dev.tactus.lobby.internal.Cluster;
import dev.tactus.lobby.internal.NodeCard;
import dev.tactus.lobby.spi.Node;
import dev.tactus.store.RoomName;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * During a deploy behind one address, serves all of a page from one build: that of the room which
 * its address names, or else one that takes new players. A cookie leads the page's files there.
 */
final class PageRouter {
  private static final String COOKIE = "tactus-build";
  private static final Pattern GAME_PAGE = Pattern.compile("/([^/]+)/(index\\.html)?");

  private final Node node;
  private final Function<SiteRequest, CompletableFuture<SiteResponse>> ownPages;

  PageRouter(Node node, Function<SiteRequest, CompletableFuture<SiteResponse>> ownPages) {
    this.node = node;
    this.ownPages = ownPages;
  }

  CompletableFuture<SiteResponse> answer(SiteRequest request) {
    Cluster cluster = node.cluster();
    String own = cluster.own().build();
    boolean mixed =
        cluster.relays()
            && !node.isAnotherNode(request.peer())
            && cluster.others().stream().anyMatch(other -> !other.build().equals(own));
    Optional<String> wanted = request.peer().cookie(COOKIE);
    Matcher page = GAME_PAGE.matcher(request.path());
    if (!page.matches()) {
      return from(mixed ? wanted.orElse(own) : own, request);
    }
    if (!mixed) {
      return ownPages
          .apply(request)
          .thenApply(response -> wanted.isEmpty() ? response : remember("", 0, response));
    }
    return node.ownerOf(new RoomName(page.group(1), request.query().getOrDefault("room", "")))
        .thenApply(owner -> owner.orElseGet(this::forNewPlayers).build())
        .thenCompose(
            build -> from(build, request).thenApply(response -> remember(build, 3600, response)));
  }

  private NodeCard forNewPlayers() {
    NodeCard own = node.cluster().own();
    return Stream.concat(Stream.of(own), node.cluster().others().stream())
        .filter(any -> !any.finishing())
        .findFirst()
        .orElse(own);
  }

  private CompletableFuture<SiteResponse> from(String build, SiteRequest request) {
    request.expect("GET");
    return node.cluster().others().stream()
        .filter(other -> other.build().equals(build) && !build.equals(node.cluster().own().build()))
        .findFirst()
        .map(other -> ForwardedBody.forward(node, other, request))
        .orElseGet(() -> ownPages.apply(request));
  }

  private static SiteResponse remember(String build, int seconds, SiteResponse response) {
    return response.header(
        "Set-Cookie", "%s=%s; Max-Age=%s; Path=/; HttpOnly".formatted(COOKIE, build, seconds));
  }
}
