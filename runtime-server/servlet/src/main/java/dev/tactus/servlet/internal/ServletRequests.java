package dev.tactus.servlet.internal;

import dev.tactus.http.spi.SiteRequest;
import dev.tactus.lobby.Caller;
import io.netty.util.NetUtil;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import java.net.InetAddress;
import java.security.Principal;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Turns the container's requests into the site's. */
final class ServletRequests {
  private ServletRequests() {}

  static SiteRequest of(HttpServletRequest http) {
    Map<String, String> query = new HashMap<>();
    http.getParameterMap().forEach((name, values) -> query.put(name, values[0]));
    // Mapped to "/", a servlet gets the whole path as its own.
    boolean isDefault = http.getHttpServletMapping().getPattern().equals("/");
    String path = isDefault ? http.getServletPath() : http.getPathInfo();
    return new SiteRequest(
        http.getMethod(),
        Objects.requireNonNullElse(path, ""),
        Objects.requireNonNullElse(http.getQueryString(), ""),
        query,
        peer(http));
  }

  static Caller peer(HttpServletRequest http) {
    Map<String, String> headers = new HashMap<>();
    for (String name : Collections.list(http.getHeaderNames())) {
      headers.put(name, String.join(", ", Collections.list(http.getHeaders(name))));
    }
    if (http.getHeader("Host") == null) {
      // HTTP/2 has no such header.
      headers.put(
          "Host", NetUtil.toSocketAddressString(http.getServerName(), http.getServerPort()));
    }
    Map<String, String> cookies = new HashMap<>();
    for (Cookie cookie : Objects.requireNonNullElse(http.getCookies(), new Cookie[0])) {
      cookies.putIfAbsent(cookie.getName(), cookie.getValue());
    }
    // A container on a Unix socket has no address to give.
    InetAddress address = NetUtil.createInetAddressFromIpAddressString(http.getRemoteAddr());
    Principal user = http.getUserPrincipal();
    return new Caller(
        Objects.requireNonNullElse(address, InetAddress.getLoopbackAddress()),
        headers,
        cookies,
        user == null ? "" : user.getName());
  }
}
