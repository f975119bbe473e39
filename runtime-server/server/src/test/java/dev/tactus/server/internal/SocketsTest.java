package dev.tactus.server.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.server.TactusServer;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.List;
import org.junit.jupiter.api.Test;

class SocketsTest {
  private static final InetAddress PROXY = address("192.0.2.9");

  private Sockets sockets;

  private static InetAddress address(String text) {
    return NetUtil.createInetAddressFromIpAddressString(text);
  }

  private boolean admits(String from) {
    return sockets.admit(new EmbeddedChannel(), address(from));
  }

  @Test
  void oneAddressCannotTakeMoreThanItsShare() {
    TactusServer.create(
        config ->
            sockets = new Sockets(config.networkLimits().socketsPerAddress(1), PROXY::equals));
    var first = new EmbeddedChannel();
    assertThat(sockets.admit(first, address("2001:db8::1"))).isTrue();
    assertThat(admits("2001:db8::2")).isFalse();
    assertThat(admits("2001:db8:1::1")).isTrue();
    assertThat(List.of("192.0.2.9", "192.0.2.9", "127.0.0.1", "127.0.0.1")).allMatch(this::admits);

    first.finish();
    assertThat(admits("2001:db8::2")).isTrue();
  }
}
