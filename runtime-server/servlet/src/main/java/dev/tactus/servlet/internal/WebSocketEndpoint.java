package dev.tactus.servlet.internal;

import dev.tactus.core.internal.wire.Link;
import dev.tactus.core.internal.wire.SocketIoText;
import dev.tactus.http.internal.Request;
import dev.tactus.http.internal.Response;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.websocket.CloseReason;
import jakarta.websocket.DeploymentException;
import jakarta.websocket.Endpoint;
import jakarta.websocket.EndpointConfig;
import jakarta.websocket.Extension;
import jakarta.websocket.PongMessage;
import jakarta.websocket.Session;
import jakarta.websocket.server.ServerContainer;
import jakarta.websocket.server.ServerEndpointConfig;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The endpoint of one WebSocket. It is public because containers demand that. */
public final class WebSocketEndpoint extends Endpoint {
  /** Hears of a socket's events, on the container's threads. */
  interface Receiver {
    void binary(byte[] message);

    void text(String message);

    void pong();

    void disconnected();
  }

  private final Links links;
  private final Function<WebSocket, Receiver> opened;
  private volatile @Nullable Receiver receiver;

  private WebSocketEndpoint(Links links, Function<WebSocket, Receiver> opened) {
    this.links = links;
    this.opened = opened;
  }

  /** Turns a request into a WebSocket, or returns why it cannot be one. */
  static Optional<Response> upgrade(
      Request request,
      HttpServletRequest http,
      HttpServletResponse response,
      Links links,
      Function<WebSocket, Receiver> opened)
      throws IOException {
    Optional<Response> refusal = request.refusalAsWebSocket();
    if (refusal.isPresent()) {
      return refusal;
    }
    Object found = http.getServletContext().getAttribute(ServerContainer.class.getName());
    if (!(found instanceof ServerContainer container)) {
      return Optional.of(Response.error(501, "This container has no Jakarta WebSocket support."));
    }
    ServerEndpointConfig config =
        ServerEndpointConfig.Builder.create(WebSocketEndpoint.class, "/")
            .configurator(new Once(new WebSocketEndpoint(links, opened)))
            .build();
    try {
      container.upgradeHttpToWebSocket(http, response, config, Map.of());
    } catch (DeploymentException e) {
      throw new IOException(e);
    }
    return Optional.empty();
  }

  @Override
  public void onOpen(Session session, EndpointConfig config) {
    session.setMaxBinaryMessageBufferSize(Link.MAX_MESSAGE_BYTES);
    session.setMaxTextMessageBufferSize(SocketIoText.MAX_LENGTH);
    session.setMaxIdleTimeout(links.idleTimeoutMillis());
    Receiver chosen = opened.apply(new WebSocket(session, links.blocking()));
    receiver = chosen;
    session.addMessageHandler(byte[].class, (byte[] message) -> chosen.binary(message));
    session.addMessageHandler(String.class, (String message) -> chosen.text(message));
    session.addMessageHandler(PongMessage.class, (PongMessage message) -> chosen.pong());
  }

  @Override
  public void onClose(Session session, CloseReason reason) {
    Receiver current = receiver;
    if (current != null) {
      current.disconnected();
    }
  }

  @Override
  public void onError(Session session, Throwable failure) {
    // The container closes the socket next. A stranger's faults do not belong in the log.
  }

  private static final class Once extends ServerEndpointConfig.Configurator {
    private final Endpoint endpoint;

    Once(Endpoint endpoint) {
      this.endpoint = endpoint;
    }

    @Override
    public <T> T getEndpointInstance(Class<T> type) {
      return type.cast(endpoint);
    }

    /** Compression would cost more than these small messages, and unfolds past the limits. */
    @Override
    public List<Extension> getNegotiatedExtensions(List<Extension> ours, List<Extension> theirs) {
      return List.of();
    }
  }
}
