package dev.tactus.http.internal;

import io.netty.util.NetUtil;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;

/** The scheme, host and port of a web address, in one spelling. */
public record Origin(String scheme, String host, int port) {
  /** Returns the origin of an {@code http} or {@code https} address. */
  public static Optional<Origin> of(String address) {
    try {
      var uri = new URI(address.toLowerCase(Locale.ROOT));
      boolean secure = "https".equals(uri.getScheme());
      if (uri.getHost() == null || !(secure || "http".equals(uri.getScheme()))) {
        return Optional.empty();
      }
      int usualPort = secure ? 443 : 80;
      return Optional.of(
          new Origin(
              uri.getScheme(), uri.getHost(), uri.getPort() < 0 ? usualPort : uri.getPort()));
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }

  /** Returns whether the host is one that no stranger's DNS record can stand behind. */
  boolean bypassesDns() {
    return host.equals("localhost")
        || host.endsWith(".localhost")
        || NetUtil.isValidIpV4Address(host)
        || NetUtil.isValidIpV6Address(host);
  }

  /** Returns the same origin with the other names of this machine spelled as {@code localhost}. */
  Origin withOneLoopbackName() {
    boolean loopback = host.equals("127.0.0.1") || host.equals("[::1]");
    return loopback ? new Origin(scheme, "localhost", port) : this;
  }
}
