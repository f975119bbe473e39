package dev.tactus.http.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.lobby.spi.Budget;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** An HTTP response. The front end adds the length, and leaves out the body for {@code HEAD}. */
public final class SiteResponse {
  private final int status;
  private Body body;
  private final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  SiteResponse(int status, String contentType, byte[] body) {
    this(status, contentType, Body.of(body));
  }

  SiteResponse(int status, String contentType, Body body) {
    this.status = status;
    this.body = body;
    headers.put("Content-Type", contentType);
    headers.put("Cache-Control", "no-store");
    headers.put("X-Content-Type-Options", "nosniff");
    // A page's address may hold the code of a private room.
    headers.put("Referrer-Policy", "same-origin");
  }

  /** Returns a line of plain text. */
  public static SiteResponse text(int status, String line) {
    return new SiteResponse(status, "text/plain; charset=utf-8", (line + "\n").getBytes(UTF_8));
  }

  /** Returns an error that names its cause. */
  public static SiteResponse error(int status, String cause) {
    return json(status, Map.of("error", cause));
  }

  static SiteResponse json(int status, Object value) {
    return new SiteResponse(status, "application/json", Json.bytes(value));
  }

  /** Redirects to a relative address, which stays right under a proxy's or a servlet's prefix. */
  static SiteResponse redirect(String relativePath, SiteRequest request) {
    String query = request.rawQuery().isEmpty() ? "" : "?" + request.rawQuery();
    return text(302, "Moved.").header("Location", relativePath + query);
  }

  /** Returns the answer to a request that the budget cannot pay for. */
  public static SiteResponse shortOfMemory() {
    return error(429, Closed.SHORT_OF_MEMORY.detail()).header("Retry-After", "1");
  }

  SiteResponse paidBy(Budget.Holding holding) {
    body = body.paidBy(holding);
    return this;
  }

  SiteResponse header(String name, String value) {
    headers.put(name, value);
    return this;
  }

  public int status() {
    return status;
  }

  public Map<String, String> headers() {
    return Collections.unmodifiableMap(headers);
  }

  public Body body() {
    return body;
  }
}
