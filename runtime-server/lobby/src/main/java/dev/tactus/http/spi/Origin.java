package dev.tactus.http.spi;

import io.netty.util.NetUtil;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The scheme, host and port of a web address, in one spelling. */
public record Origin(String scheme, String host, int port) {
  /** {@code java.net.URI} finds no host in a name with an underscore, as containers have. */
  private static final Pattern ADDRESS =
      Pattern.compile("(https?)://([a-z0-9._-]+|\\[[0-9a-f:.]+])(?::([0-9]{1,5}))?(?:/.*)?");

  /** Returns the origin of an {@code http} or {@code https} address. */
  public static Optional<Origin> of(String address) {
    Matcher parts = ADDRESS.matcher(address.toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      return Optional.empty();
    }
    int usualPort = parts.group(1).equals("https") ? 443 : 80;
    int port = parts.group(3) == null ? usualPort : Integer.parseInt(parts.group(3));
    return Optional.of(new Origin(parts.group(1), parts.group(2), port));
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
