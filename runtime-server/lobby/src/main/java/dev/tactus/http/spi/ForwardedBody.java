package dev.tactus.http.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.lobby.internal.NodeCard;
import dev.tactus.lobby.spi.Node;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** Another node's answer, which is read from that node only as fast as it is sent on. */
final class ForwardedBody implements Body, Flow.Subscriber<List<ByteBuffer>> {
  private static final int PATIENCE_SECONDS = 10;

  /** What the JDK's client reads ahead. */
  private static final int BUFFERED_BYTES = 64 * 1024;

  private final long length;
  private final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();
  private volatile CompletableFuture<ByteBuffer> wanted = new CompletableFuture<>();

  private ForwardedBody(long length) {
    this.length = length;
  }

  /** Has {@code other} answer a request in this node's place. */
  static CompletableFuture<SiteResponse> forward(Node node, NodeCard other, SiteRequest request) {
    Map<String, String> headers = new HashMap<>();
    for (String name : List.of("Accept-Encoding", "If-None-Match", "If-Range", "Range")) {
      request.peer().header(name).ifPresent(value -> headers.put(name, value));
    }
    String method = request.method().equals("HEAD") ? "GET" : request.method();
    return node.client()
        .send(other, method, target(request), headers, HttpResponse.BodyHandlers.ofPublisher())
        .handle(
            (answer, failure) -> {
              if (failure != null) {
                throw new HttpError(503, "The node that has this does not answer.");
              }
              var body =
                  new ForwardedBody(answer.headers().firstValueAsLong("Content-Length").orElse(0));
              answer.body().subscribe(body);
              var response = new SiteResponse(answer.statusCode(), "text/plain", body);
              answer.headers().map().forEach((name, values) -> copy(name, values.get(0), response));
              return response;
            });
  }

  private static void copy(String name, String value, SiteResponse response) {
    if (!name.matches("(?i)connection|content-length|date|keep-alive|server|transfer-encoding")) {
      response.header(name, value);
    }
  }

  private static String target(SiteRequest request) {
    return encode(request.path()).replace("%2F", "/")
        + request.query().entrySet().stream()
            .map(pair -> encode(pair.getKey()) + "=" + encode(pair.getValue()))
            .collect(Collectors.joining("&", "?", ""));
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  @Override
  public long length() {
    return length;
  }

  @Override
  public long heldBytes() {
    return BUFFERED_BYTES;
  }

  @Override
  public CompletableFuture<ByteBuffer> next() {
    var piece = new CompletableFuture<ByteBuffer>();
    wanted = piece;
    var unused = subscription.thenAccept(source -> source.request(1));
    return piece.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS);
  }

  @Override
  public void close() {
    var unused = subscription.thenAccept(Flow.Subscription::cancel);
  }

  @Override
  public void onSubscribe(Flow.Subscription source) {
    subscription.complete(source);
  }

  @Override
  public void onNext(List<ByteBuffer> buffers) {
    var piece = ByteBuffer.allocate(buffers.stream().mapToInt(ByteBuffer::remaining).sum());
    buffers.forEach(piece::put);
    wanted.complete(piece.flip());
  }

  @Override
  public void onError(Throwable failure) {
    wanted.completeExceptionally(failure);
  }

  @Override
  public void onComplete() {}
}
