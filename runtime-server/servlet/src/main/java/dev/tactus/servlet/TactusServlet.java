package dev.tactus.servlet;

import dev.tactus.lobby.Lobby;
import dev.tactus.servlet.internal.Mount;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Serves games, their pages and the HTTP API inside another web application, over WebSocket and
 * over Socket.IO with long polling. Map it to a path such as {@code /play/*}, with asynchronous
 * support on. WebSocket needs the container's Jakarta WebSocket 2.1 support.
 */
public final class TactusServlet extends HttpServlet {
  private final transient ServletSettings settings;
  private transient volatile @Nullable Mount mount;

  private TactusServlet(ServletSettings settings) {
    this.settings = settings;
  }

  /** Returns a servlet whose rooms run from when the container initializes it. */
  public static TactusServlet create(Consumer<ServletSettings> configure) {
    var settings = new ServletSettings();
    configure.accept(settings);
    return new TactusServlet(settings);
  }

  @Override
  public void init() {
    mount = settings.mount();
  }

  /** Returns its games and rooms. */
  public Lobby lobby() {
    return started().site().node();
  }

  /** Returns the console's address below the servlet's path. It holds the token. */
  public String consolePath() {
    return started().site().consolePath();
  }

  /**
   * Returns whether a request has the key that only the cluster's nodes know. A filter that asks
   * for a login should let it pass: the node that sent it has checked its client.
   */
  public boolean isFromAnotherNode(HttpServletRequest request) {
    return started().isFromAnotherNode(request);
  }

  @Override
  protected void service(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    started().serve(request, response);
  }

  /**
   * Saves every room and tells its clients to come back. The container calls it, but often only
   * after it has cut the connections; call it earlier for a smoother deploy. Safe to repeat.
   */
  @Override
  public void destroy() {
    Mount running = mount;
    if (running != null) {
      running.stop();
    }
  }

  private Mount started() {
    Mount running = mount;
    if (running == null) {
      throw new IllegalStateException(
          "The container has not initialized this servlet. Have it loaded on start-up.");
    }
    return running;
  }
}
