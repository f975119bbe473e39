package dev.tactus.lobby.internal;

import dev.tactus.core.spi.Authority;
import io.netty.util.NetUtil;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Calls other nodes, each with the key that it has put in the store. */
public final class NodeClient {
  /** The header that holds the key. */
  public static final String KEY = "Tactus-Node-Key";

  private static final Duration PATIENCE = Duration.ofSeconds(3);

  private final Executor blocking;
  private @Nullable HttpClient client;

  /** Takes threads on which names may be looked up. */
  NodeClient(Executor blocking) {
    this.blocking = blocking;
  }

  /**
   * Sends a request that has no body.
   *
   * @param target the path and the query, encoded
   */
  public <T> CompletableFuture<HttpResponse<T>> send(
      NodeCard node,
      String method,
      String target,
      Map<String, String> headers,
      HttpResponse.BodyHandler<T> reader) {
    return locate(node, target)
        .thenCompose(
            uri -> {
              HttpRequest.Builder request =
                  HttpRequest.newBuilder(uri)
                      .method(method, HttpRequest.BodyPublishers.noBody())
                      .timeout(PATIENCE)
                      .header(KEY, node.key());
              headers.forEach(request::header);
              return client().sendAsync(request.build(), reader);
            });
  }

  CompletableFuture<WebSocket> connect(NodeCard node, WebSocket.Listener listener) {
    return locate(node, "/ws")
        .thenCompose(
            uri ->
                client()
                    .newWebSocketBuilder()
                    .connectTimeout(PATIENCE)
                    .header(KEY, node.key())
                    .buildAsync(URI.create(uri.toString().replaceFirst("http", "ws")), listener));
  }

  private CompletableFuture<URI> locate(NodeCard node, String target) {
    return CompletableFuture.supplyAsync(() -> uriOf(node.address() + target), blocking);
  }

  /** The JDK's client refuses a name with an underscore, as containers have. */
  private static URI uriOf(String url) {
    URI uri = URI.create(url);
    if (uri.getHost() != null) {
      return uri;
    }
    String name = Authority.parse(uri.getAuthority()).orElseThrow().host();
    try {
      String host = NetUtil.toAddressString(InetAddress.getByName(name));
      return URI.create(
          url.replaceFirst(Pattern.quote(name), host.contains(":") ? "[" + host + "]" : host));
    } catch (UnknownHostException unknown) {
      throw new UncheckedIOException(unknown);
    }
  }

  /** Made only when needed, since its thread lives until it is collected. */
  private synchronized HttpClient client() {
    if (client == null) {
      client =
          HttpClient.newBuilder()
              .version(HttpClient.Version.HTTP_1_1)
              .proxy(HttpClient.Builder.NO_PROXY)
              // No callback blocks, and a hop to a pool would delay every relayed frame.
              .executor(Runnable::run)
              .build();
    }
    return client;
  }
}
