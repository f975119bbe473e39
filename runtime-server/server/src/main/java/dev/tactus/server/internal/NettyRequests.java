package dev.tactus.server.internal;

import dev.tactus.http.spi.SiteRequest;
import dev.tactus.lobby.Caller;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.codec.http.cookie.Cookie;
import io.netty.handler.codec.http.cookie.ServerCookieDecoder;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Turns Netty's requests into the site's. */
final class NettyRequests {
  private NettyRequests() {}

  /** Returns nothing if the request is malformed. */
  static Optional<SiteRequest> parse(HttpRequest message, Channel channel) {
    if (message.decoderResult().isFailure()) {
      return Optional.empty();
    }
    try {
      var target = new QueryStringDecoder(message.uri());
      Map<String, String> query = new HashMap<>();
      target.parameters().forEach((name, values) -> query.put(name, values.get(0)));
      String method = message.method().name();
      return Optional.of(
          new SiteRequest(method, target.path(), target.rawQuery(), query, peer(message, channel)));
    } catch (IllegalArgumentException badEscape) {
      return Optional.empty();
    }
  }

  private static Caller peer(HttpRequest message, Channel channel) {
    Map<String, String> headers = new HashMap<>();
    for (String name : message.headers().names()) {
      headers.put(name, String.join(", ", message.headers().getAll(name)));
    }
    Map<String, String> cookies = new HashMap<>();
    for (String line : message.headers().getAll(HttpHeaderNames.COOKIE)) {
      for (Cookie cookie : ServerCookieDecoder.LAX.decodeAll(line)) {
        cookies.putIfAbsent(cookie.name(), cookie.value());
      }
    }
    return new Caller(((InetSocketAddress) channel.remoteAddress()).getAddress(), headers, cookies);
  }
}
