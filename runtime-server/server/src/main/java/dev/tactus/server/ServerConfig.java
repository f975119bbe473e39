package dev.tactus.server;

import dev.tactus.http.SiteConfig;
import dev.tactus.server.internal.Listener;
import dev.tactus.server.internal.Tls;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The settings of a {@link TactusServer}. Only a game is required. */
public final class ServerConfig extends SiteConfig<ServerConfig> {
  private String host = "127.0.0.1";
  private int port = 8080;
  private int threads = Runtime.getRuntime().availableProcessors();
  private @Nullable Tls tls;

  ServerConfig() {}

  /** Sets the address to listen on. The default, 127.0.0.1, admits only this machine. */
  public ServerConfig host(String host) {
    this.host = host;
    return this;
  }

  /** Returns the address to listen on. */
  public String host() {
    return host;
  }

  /** Sets the port, 8080 by default. With 0, {@link TactusServer#port} tells which one was free. */
  public ServerConfig port(int port) {
    if (port < 0 || port > 65_535) {
      throw new IllegalArgumentException("A port is from 0 to 65535, not " + port);
    }
    this.port = port;
    return this;
  }

  /** Returns the port that was asked for. */
  public int port() {
    return port;
  }

  /** Sets how many threads run the rooms and their sockets, one for each processor by default. */
  public ServerConfig threads(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("A server needs at least 1 thread, not " + threads);
    }
    this.threads = threads;
    return this;
  }

  /**
   * Serves HTTPS alone, with a certificate chain and an unencrypted PKCS #8 key in PEM files. They
   * are read again when they change.
   */
  public ServerConfig tls(Path certificateChain, Path privateKey) {
    tls = new Tls(certificateChain, privateKey);
    return this;
  }

  @Override
  protected ServerConfig self() {
    return this;
  }

  Listener listen() {
    return Listener.open(this, siteSettings(), new Listener.Options(host, port, threads, tls));
  }
}
