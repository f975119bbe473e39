package dev.tactus.http.spi;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tactus.lobby.internal.NodeCard;
import dev.tactus.lobby.spi.Node;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Makes one console of those of all the nodes behind one address. */
final class ClusterConsole {
  private static final List<String> LISTS = List.of("rooms", "kept", "desyncs");

  private final Node node;
  private final Executor workers;

  ClusterConsole(Node node, Executor workers) {
    this.node = node;
    this.workers = workers;
  }

  /** Adds the other nodes' lists to this node's, and names the node in every entry. */
  CompletableFuture<ObjectNode> overview(ObjectNode own) {
    own.putArray("nodes");
    describe(own, node.cluster().own(), own);
    CompletableFuture<ObjectNode> whole = CompletableFuture.completedFuture(own);
    for (NodeCard other : node.cluster().others()) {
      CompletableFuture<JsonNode> part =
          node.client()
              .send(other, "GET", Console.API + "overview", Map.of(), BodyHandlers.ofByteArray())
              .thenApplyAsync(answer -> Json.parse(answer.body()), workers)
              .exceptionally(failure -> MissingNode.getInstance());
      whole = whole.thenCombineAsync(part, (all, one) -> merge(all, other, one), workers);
    }
    return whole;
  }

  private static ObjectNode merge(ObjectNode all, NodeCard other, JsonNode part) {
    describe(all, other, part);
    LISTS.forEach(list -> part.path(list).forEach(((ArrayNode) all.get(list))::add));
    return all;
  }

  private static void describe(ObjectNode all, NodeCard card, JsonNode part) {
    for (String list : LISTS) {
      part.path(list).forEach(entry -> ((ObjectNode) entry).put("node", card.address()));
    }
    ((ArrayNode) all.get("nodes"))
        .addObject()
        .put("address", card.address())
        .put("build", card.build())
        .put("health", part.path("health").asText("UNREACHABLE"))
        .put("rooms", part.path("rooms").size());
  }

  /** Asks all the others about a room that is not here, and takes the answer of one that has it. */
  CompletableFuture<SiteResponse> askOthers(SiteRequest request) {
    var first = new CompletableFuture<SiteResponse>();
    CompletableFuture<?>[] asked =
        node.cluster().others().stream()
            .map(other -> ForwardedBody.forward(node, other, request))
            .map(
                answer ->
                    answer.thenAccept(
                        response -> {
                          if (response.status() == 404 || !first.complete(response)) {
                            response.body().close();
                          }
                        }))
            .toArray(CompletableFuture<?>[]::new);
    var unused =
        CompletableFuture.allOf(asked)
            .whenComplete(
                (nothing, failure) ->
                    first.completeExceptionally(
                        failure == null ? new HttpError(404, "No node has that room.") : failure));
    return first;
  }
}
