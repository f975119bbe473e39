package dev.tactus.http;

import dev.tactus.http.spi.Origin;
import dev.tactus.http.spi.SiteSettings;
import dev.tactus.http.spi.Subnet;
import dev.tactus.lobby.LobbyConfig;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Who may reach a server over the web, and how much they may ask of it.
 *
 * @param <C> the front end's own configuration, which every setter returns
 */
public abstract class SiteConfig<C extends SiteConfig<C>> extends LobbyConfig<C> {
  private static final int MIN_TOKEN_LENGTH = 16;

  private final Set<Origin> origins = new HashSet<>();
  private final List<Subnet> proxies = new ArrayList<>();
  private final NetworkLimits networkLimits = new NetworkLimits();
  private @Nullable String consoleToken;
  private boolean development;

  /** For front ends to extend. */
  protected SiteConfig() {}

  /**
   * Lets pages from {@code origin}, such as {@code https://play.example.com}, connect and call the
   * API, and lets the server be reached under that name. Give the address of a reverse proxy, a
   * load balancer or a site that hosts the pages. The server's own pages need none.
   */
  public final C allowOrigin(String origin) {
    origins.add(
        Origin.of(origin)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "An origin looks like https://play.example.com, not " + origin)));
    return self();
  }

  /**
   * Believes the {@code X-Forwarded-For} header of a reverse proxy, so that limits apply to each
   * player's own address. It grants nothing else.
   *
   * @param addresses an IP address, or a range such as {@code 10.0.0.0/8}
   */
  public final C trustProxy(String addresses) {
    proxies.add(Subnet.parse(addresses));
    return self();
  }

  /** Sets the token of the console and {@code /metrics}. By default each start makes a new one. */
  public final C consoleToken(String token) {
    if (token.length() < MIN_TOKEN_LENGTH || !token.matches("[A-Za-z0-9._~+/=-]+")) {
      throw new IllegalArgumentException(
          "A console token needs at least "
              + MIN_TOKEN_LENGTH
              + " characters, each a letter, a digit or one of ._~+/=-");
    }
    consoleToken = token;
    return self();
  }

  /**
   * Opens the console and {@code /metrics} to anyone who can reach the server, and reads pages anew
   * for each request.
   */
  public final C development(boolean on) {
    development = on;
    return self();
  }

  /** Changes the limits on connections and traffic. */
  public final C networkLimits(Consumer<NetworkLimits> change) {
    change.accept(networkLimits);
    return self();
  }

  /** Returns the limits on connections and traffic. */
  public final NetworkLimits networkLimits() {
    return networkLimits;
  }

  /** Returns what was set, for the front end. */
  protected final SiteSettings siteSettings() {
    return new SiteSettings(
        Set.copyOf(origins), List.copyOf(proxies), networkLimits, consoleToken, development);
  }
}
