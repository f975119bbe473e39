package dev.tactus.jvm.internal;

import dev.tactus.core.spi.Authority;
import dev.tactus.jvm.Transport;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;

/** Reads a server's address. */
public final class ServerUrls {
  private ServerUrls() {}

  /** Returns it with the scheme {@code http} or {@code https}, a port, and no final slash. */
  public static String base(String address) {
    try {
      var uri = new URI(address.strip());
      String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
      Authority server = Authority.parse(uri.getAuthority()).orElse(null);
      if (scheme.matches("(http|ws)s?") && server != null) {
        boolean secure = scheme.matches("(http|ws)s");
        int usualPort = secure ? 443 : 80;
        return (secure ? "https://" : "http://")
            + server.host()
            + ":"
            + server.portOr(usualPort)
            + uri.getRawPath().replaceFirst("/+$", "");
      }
    } catch (URISyntaxException e) {
      throw unreadable(address);
    }
    throw unreadable(address);
  }

  private static IllegalArgumentException unreadable(String address) {
    return new IllegalArgumentException(
        "A server's address looks like http://localhost:8080, not " + address);
  }

  static URI endpoint(String address, Transport transport) {
    String path = transport != Transport.SOCKETIO ? "/ws" : "/socket.io/?EIO=4&transport=websocket";
    return URI.create(base(address).replaceFirst("http", "ws") + path);
  }
}
