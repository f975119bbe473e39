package dev.tactus.lobby;

import java.net.InetAddress;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The HTTP request that opened a connection.
 *
 * @param address the client's own address, past any trusted proxy
 * @param headers by name, in any letter case
 * @param cookies by name
 * @param principal the name under which the servlet container knows the user, or empty
 */
public record Caller(
    InetAddress address,
    Map<String, String> headers,
    Map<String, String> cookies,
    String principal) {
  /** Describes a request with no principal. */
  public Caller(InetAddress address, Map<String, String> headers, Map<String, String> cookies) {
    this(address, headers, cookies, "");
  }

  /** Copies the maps. */
  public Caller {
    var lowerCase = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
    headers.forEach((name, value) -> lowerCase.put(name.toLowerCase(Locale.ROOT), value));
    headers = Collections.unmodifiableMap(lowerCase);
    cookies = Map.copyOf(cookies);
  }

  /** Returns a header's value. */
  public Optional<String> header(String name) {
    return Optional.ofNullable(headers.get(name));
  }

  /** Returns a cookie's value. */
  public Optional<String> cookie(String name) {
    return Optional.ofNullable(cookies.get(name));
  }

  /** Leaves out the headers and cookies, so that no credential reaches a log. */
  @Override
  public String toString() {
    return address.getHostAddress();
  }
}
