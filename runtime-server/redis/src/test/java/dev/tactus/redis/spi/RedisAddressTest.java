package dev.tactus.redis.spi;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.api.Test;

class RedisAddressTest {
  @Test
  void aHostMayHaveAnUnderscoreAsContainersDo() {
    assertThat(new RedisAddress(URI.create("redis://:word@my_redis/2")))
        .hasToString("Redis at my_redis:6379");
  }
}
