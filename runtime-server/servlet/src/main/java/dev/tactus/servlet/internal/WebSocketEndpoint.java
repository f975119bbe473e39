package dev.tactus.servlet.internal;

import dev.tactus.http.spi.SiteRequest;
import dev.tactus.http.spi.SiteResponse;
import dev.tactus.lobby.spi.Budget;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.websocket.CloseReason;
import jakarta.websocket.DeploymentException;
import jakarta.websocket.Endpoint;
import jakarta.websocket.EndpointConfig;
import jakarta.websocket.Extension;
import jakarta.websocket.MessageHandler;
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

  private static final int PART_BYTES = 4 * 1024;

  /** A container's session and its buffers. */
  private static final int SOCKET_BYTES = 64 * 1024;

  private final SiteRequest request;
  private final Links links;
  private final Function<WebSocket, Receiver> opened;
  private volatile @Nullable Receiver receiver;
  private volatile Budget.@Nullable Holding memory;

  private WebSocketEndpoint(
      SiteRequest request, Links links, Function<WebSocket, Receiver> opened) {
    this.request = request;
    this.links = links;
    this.opened = opened;
  }

  /** Turns a request into a WebSocket, or returns why it cannot be one. */
  static Optional<SiteResponse> upgrade(
      SiteRequest request,
      HttpServletRequest http,
      HttpServletResponse response,
      Links links,
      Function<WebSocket, Receiver> opened)
      throws IOException {
    Optional<SiteResponse> refusal = request.refusalAsWebSocket();
    if (refusal.isPresent()) {
      return refusal;
    }
    Object found = http.getServletContext().getAttribute(ServerContainer.class.getName());
    if (!(found instanceof ServerContainer container)) {
      return Optional.of(
          SiteResponse.error(501, "This container has no Jakarta WebSocket support."));
    }
    ServerEndpointConfig config =
        ServerEndpointConfig.Builder.create(WebSocketEndpoint.class, "/")
            .configurator(new Once(new WebSocketEndpoint(request, links, opened)))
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
    // Tomcat sets these buffers aside for every socket, so longer messages are taken in parts.
    session.setMaxBinaryMessageBufferSize(PART_BYTES);
    session.setMaxTextMessageBufferSize(PART_BYTES);
    session.setMaxIdleTimeout(links.idleTimeoutMillis());
    Budget.Holding holding = links.hold(request.peer(), SOCKET_BYTES + request.weight());
    memory = holding;
    var socket = new WebSocket(session, links.blocking());
    Receiver chosen = opened.apply(socket);
    receiver = chosen;
    var parts = new MessageParts(socket, holding, chosen);
    session.addMessageHandler(byte[].class, (MessageHandler.Partial<byte[]>) parts::binary);
    session.addMessageHandler(String.class, (MessageHandler.Partial<String>) parts::text);
    session.addMessageHandler(PongMessage.class, (PongMessage message) -> chosen.pong());
  }

  @Override
  public void onClose(Session session, CloseReason reason) {
    Budget.Holding holding = memory;
    if (holding != null) {
      holding.close();
    }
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
