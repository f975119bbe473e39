package dev.tactus.redis.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.stream.IntStream;

/** An array that Redis sent. */
record RedisReply(List<?> items) {
  boolean isEmpty() {
    return items.isEmpty();
  }

  byte[] bytes(int at) {
    return (byte[]) items.get(at);
  }

  String text(int at) {
    return new String(bytes(at), UTF_8);
  }

  long number(int at) {
    return items.get(at) instanceof Long number ? number : Long.parseLong(text(at));
  }

  RedisReply array(int at) {
    return new RedisReply((List<?>) items.get(at));
  }

  List<RedisReply> arrays() {
    return IntStream.range(0, items.size()).mapToObj(this::array).toList();
  }
}
