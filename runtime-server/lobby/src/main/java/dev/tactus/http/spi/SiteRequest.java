package dev.tactus.http.spi;

import dev.tactus.lobby.Caller;
import dev.tactus.lobby.spi.Budget;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * An HTTP request. No route reads a body.
 *
 * @param path decoded, from the site's root
 * @param rawQuery as sent, without the question mark
 * @param query the first value of each parameter, decoded
 * @param peer the other end of the socket, which may be a proxy
 * @param abandoned says whether nobody waits for the answer any more
 */
public record SiteRequest(
    String method,
    String path,
    String rawQuery,
    Map<String, String> query,
    Caller peer,
    BooleanSupplier abandoned) {
  public static final String WEB_SOCKET = "/ws";
  public static final String SOCKET_IO = "/socket.io/";

  /** Describes a request whose client is taken to wait. */
  public SiteRequest(
      String method, String path, String rawQuery, Map<String, String> query, Caller peer) {
    this(method, path, rawQuery, query, peer, () -> false);
  }

  /** Returns the same request, whose long work is given up once {@code gone} says so. */
  public SiteRequest until(BooleanSupplier gone) {
    return new SiteRequest(method, path, rawQuery, query, peer, gone);
  }

  /** Returns whether this is a matter for a transport, and not for the site. */
  public boolean opensLink() {
    return path.equals(WEB_SOCKET) || path.equals(SOCKET_IO);
  }

  /** Returns the answer to give if this is no WebSocket handshake. */
  public Optional<SiteResponse> refusalAsWebSocket() {
    if (method.equals("GET")
        && peer.header("Upgrade").orElse("").equalsIgnoreCase("websocket")
        && peer.header("Connection").orElse("").toLowerCase(Locale.ROOT).contains("upgrade")
        && peer.header("Sec-WebSocket-Version").orElse("").equals("13")
        && peer.header("Sec-WebSocket-Key").isPresent()) {
      return Optional.empty();
    }
    return Optional.of(
        SiteResponse.error(
            400,
            "This address takes WebSocket connections only."
                + " A proxy must pass on the Upgrade and Connection headers."));
  }

  /** Returns about how much memory it takes. */
  public long weight() {
    return Budget.weigh(peer.headers())
        + Budget.weigh(peer.cookies())
        + Budget.weigh(query)
        + path.length()
        + rawQuery.length();
  }

  /** Returns the token in the {@code Authorization} header, or an empty string. */
  String bearer() {
    String scheme = "Bearer ";
    String header = peer.header("Authorization").orElse("");
    return header.regionMatches(true, 0, scheme, 0, scheme.length())
        ? header.substring(scheme.length())
        : "";
  }

  String required(String parameter) {
    String value = query.get(parameter);
    if (value == null) {
      throw new HttpError(400, "The parameter " + parameter + " is missing.");
    }
    return value;
  }

  long number(String parameter, long otherwise) {
    String value = query.get(parameter);
    if (value != null && !value.matches("[0-9]{1,18}")) {
      throw new HttpError(400, "The parameter " + parameter + " must be a whole number.");
    }
    return value == null ? otherwise : Long.parseLong(value);
  }

  void expect(String expected) {
    if (!method.equals(expected) && !(expected.equals("GET") && method.equals("HEAD"))) {
      throw new HttpError(405, "Use " + expected + " here.").header("Allow", expected);
    }
  }
}
