package dev.tactus.http.spi;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tactus.lobby.Caller;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.Collection;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decides which pages may call this server, and who is really calling. */
public final class CallerCheck {
  private static final Logger LOG = LoggerFactory.getLogger(CallerCheck.class);

  /** Strangers can cause refusals, so only one a minute is logged. */
  private static final long LOG_NANOS = SECONDS.toNanos(60);

  /** Azure's gateway adds the client's port. */
  private static final Pattern WITH_PORT = Pattern.compile("^([0-9.]+|\\[.*]):[0-9]+$");

  private final AtomicLong nextLogNanos = new AtomicLong(System.nanoTime());
  private final SiteSettings settings;
  private final boolean checksHost;
  private final Supplier<? extends Collection<String>> nodeAddresses;

  /**
   * @param checksHost whether the server counts on being out of strangers' reach. A stranger's page
   *     could then still get in, by pointing its own DNS name at the server
   * @param nodeAddresses the advertised addresses of the cluster, whose pages follow rooms here
   */
  CallerCheck(
      SiteSettings settings,
      boolean checksHost,
      Supplier<? extends Collection<String>> nodeAddresses) {
    this.settings = settings;
    this.checksHost = checksHost;
    this.nodeAddresses = nodeAddresses;
  }

  /** Returns the answer for a request that must not be served. */
  public Optional<SiteResponse> refusal(Caller peer) {
    String host = peer.header("Host").orElse("");
    if (checksHost && !Origin.of("http://" + host).filter(this::isKnownHost).isPresent()) {
      return forbidden("This server does not answer to the name \"" + host + "\".");
    }
    Optional<String> origin = peer.header("Origin");
    if (origin.isPresent() && !Origin.of(origin.get()).filter(o -> admits(o, host)).isPresent()) {
      return forbidden(
          "Pages from "
              + origin.get()
              + " may not use this server, which was called as \""
              + host
              + "\".");
    }
    return Optional.empty();
  }

  private Optional<SiteResponse> forbidden(String cause) {
    String message = cause + " Its owner can allow that with --origin or allowOrigin.";
    long nowNanos = System.nanoTime();
    long dueNanos = nextLogNanos.get();
    if (nowNanos - dueNanos >= 0 && nextLogNanos.compareAndSet(dueNanos, nowNanos + LOG_NANOS)) {
      LOG.warn("A request was refused. {}", "%.400s".formatted(message).replaceAll("[^ -~]", "?"));
    }
    return Optional.of(SiteResponse.error(403, message));
  }

  private boolean isKnownHost(Origin host) {
    return host.bypassesDns() || known().anyMatch(origin -> origin.host().equals(host.host()));
  }

  private boolean admits(Origin origin, String host) {
    // The scheme is taken on trust, because a proxy may have ended TLS.
    return Origin.of(origin.scheme() + "://" + host).equals(Optional.of(origin))
        || known().map(Origin::withOneLoopbackName).anyMatch(origin.withOneLoopbackName()::equals);
  }

  private Stream<Origin> known() {
    Stream<Origin> nodes = nodeAddresses.get().stream().flatMap(url -> Origin.of(url).stream());
    return Stream.concat(settings.origins().stream(), nodes);
  }

  /** Returns the caller past any trusted proxies. */
  public Caller behindProxies(Caller peer) {
    InetAddress address = peer.address();
    String[] hops = peer.header("X-Forwarded-For").orElse("").split(",", -1);
    // Each proxy appends the address that it saw; what stands further left may be invented.
    for (int at = hops.length - 1; at >= 0 && isProxy(address); at--) {
      InetAddress hop =
          NetUtil.createInetAddressFromIpAddressString(
              WITH_PORT.matcher(hops[at].strip()).replaceFirst("$1"));
      if (hop == null) {
        break;
      }
      address = hop;
    }
    return new Caller(address, peer.headers(), peer.cookies(), peer.principal());
  }

  /** Returns whether this is the address of a trusted proxy. */
  public boolean isProxy(InetAddress address) {
    return settings.proxies().stream().anyMatch(proxy -> proxy.contains(address));
  }
}
