package dev.tactus.http.spi;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Tells browsers what the pages of other sites may do, once {@link CallerCheck} has decided. */
final class OtherOrigins {
  /** Leaves a game free to load what it likes. */
  private static final String POLICY = "frame-ancestors %s; object-src 'none'; base-uri 'self'";

  private static final String CONSOLE_POLICY = POLICY.formatted("'none'");

  private final String pagePolicy;

  OtherOrigins(Set<Origin> allowed) {
    pagePolicy =
        POLICY.formatted(
            Stream.concat(
                    Stream.of("'self'"),
                    allowed.stream().flatMap(OtherOrigins::sources).distinct().sorted())
                .collect(joining(" ")));
  }

  /** A policy cannot name an IPv6 address, or a host with an underscore. */
  private static Stream<String> sources(Origin origin) {
    String host = origin.withOneLoopbackName().host();
    return (host.equals("localhost") ? Stream.of(host, "127.0.0.1") : Stream.of(host))
        .filter(name -> name.matches("[a-z0-9.-]+"))
        .map(name -> origin.scheme() + "://" + name + ":" + origin.port());
  }

  static boolean isPreflight(SiteRequest request) {
    return request.method().equals("OPTIONS")
        && request.peer().header("Access-Control-Request-Method").isPresent();
  }

  /** Answers a preflight. The site's own filters may need headers that Tactus does not know. */
  static SiteResponse preflight(SiteRequest request) {
    return SiteResponse.text(200, "ok")
        .header("Access-Control-Allow-Methods", "GET, HEAD, POST")
        .header(
            "Access-Control-Allow-Headers",
            request.peer().header("Access-Control-Request-Headers").orElse("Authorization"))
        .header("Access-Control-Max-Age", "600");
  }

  /** Lets an admitted page read the answer, also one to its cookies, and says who may frame it. */
  SiteResponse admit(SiteResponse response, SiteRequest request) {
    boolean isConsole = request.path().toLowerCase(Locale.ROOT).startsWith("/_console");
    response.header("Content-Security-Policy", isConsole ? CONSOLE_POLICY : pagePolicy);
    return request
        .peer()
        .header("Origin")
        .map(
            origin ->
                response
                    .header("Access-Control-Allow-Origin", origin)
                    .header("Access-Control-Allow-Credentials", "true")
                    .header("Access-Control-Expose-Headers", "Content-Disposition, Retry-After"))
        .orElse(response);
  }

  /** Lets any page read why it was refused, which repeats only what that page sent. */
  static SiteResponse refuse(SiteResponse refusal) {
    return refusal.header("Access-Control-Allow-Origin", "*");
  }
}
