package dev.tactus.server;

import dev.tactus.lobby.Lobby;
import dev.tactus.server.internal.Listener;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Serves games, their pages and the HTTP API on one port. While it runs it keeps the JVM alive.
 *
 * <pre>{@code
 * TactusServer.create(config -> config.game(puck).port(8080)).start();
 * }</pre>
 */
public final class TactusServer implements AutoCloseable {
  private final ServerConfig config;
  private volatile @Nullable Listener listener;

  private TactusServer(ServerConfig config) {
    this.config = config;
  }

  /** Returns a server that has not started. */
  public static TactusServer create(Consumer<ServerConfig> configure) {
    var config = new ServerConfig();
    configure.accept(config);
    return new TactusServer(config);
  }

  /**
   * Starts to take players. A server starts once.
   *
   * @throws UncheckedIOException if the port is in use, or the host is not this machine's
   */
  public synchronized TactusServer start() {
    if (listener != null) {
      throw new IllegalStateException("This server was started before. Create a new one.");
    }
    listener = config.listen();
    return this;
  }

  /** Returns the port that it listens on. */
  public int port() {
    return started().port();
  }

  /** Returns where this machine reaches it, such as {@code http://127.0.0.1:8080}. */
  public String address() {
    return started().address();
  }

  /** Returns the address of each game that has a page. */
  public List<String> gameAddresses() {
    return started().site().gamesWithPages().stream()
        .map(game -> address() + "/" + game + "/")
        .toList();
  }

  /** Returns the link to the console. It holds the token, so show it only to operators. */
  public String consoleAddress() {
    return address() + started().site().consolePath();
  }

  /** Returns its games and rooms. */
  public Lobby lobby() {
    return started().site().node();
  }

  /**
   * Stops taking joins, saves every room, tells the clients to come back, and frees the port. It
   * blocks until then, leaves a store that it was given open, and is safe to repeat.
   */
  @Override
  public synchronized void close() {
    if (listener != null) {
      listener.close();
    }
  }

  private Listener started() {
    Listener running = listener;
    if (running == null) {
      throw new IllegalStateException("The server has not started. Call start() first.");
    }
    return running;
  }
}
