package dev.tactus.quic.internal;

import static dev.tactus.quic.internal.LoadShedding.PACKETS_PER_READ;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.Channel;
import io.netty.channel.embedded.EmbeddedChannel;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LoadSheddingTest {
  private long nowMillis;
  private final LoadShedding shedding =
      new LoadShedding(() -> TimeUnit.MILLISECONDS.toNanos(nowMillis));
  private final EmbeddedChannel port = new EmbeddedChannel(shedding);
  private final List<EmbeddedChannel> connections =
      Stream.generate(EmbeddedChannel::new).limit(8).toList();

  @BeforeEach
  void connect() {
    connections.forEach(shedding::add);
  }

  @Test
  void theNewestGoUntilThePortKeepsUpAndNobodyComesForAWhile() {
    readFor(10_100, PACKETS_PER_READ);
    assertThat(open()).isEqualTo(connections.subList(0, 6));
    readFor(200, PACKETS_PER_READ);
    assertThat(open()).isEqualTo(connections.subList(0, 4));

    readFor(5_000, 1);
    assertThat(shedding.isFull()).isTrue();
    readFor(5_000, 1);
    assertThat(shedding.isFull()).isFalse();
    assertThat(open()).hasSize(4);
  }

  @Test
  void burstsThatAreSoonReadCostNobodyAnythingHoweverFarApart() {
    for (int burst = 0; burst < 10; burst++) {
      readFor(9_500, PACKETS_PER_READ);
      readFor(10, 1);
      nowMillis += 1_000;
    }

    assertThat(open()).isEqualTo(connections);
    assertThat(shedding.isFull()).isFalse();
    assertThat(port.inboundMessages()).hasSize(10 * (950 * PACKETS_PER_READ + 1));
  }

  private void readFor(int millis, int packetsARead) {
    for (long end = nowMillis + millis; nowMillis < end; nowMillis += 10) {
      port.writeInbound(Collections.nCopies(packetsARead, "packet").toArray());
    }
  }

  private List<EmbeddedChannel> open() {
    return connections.stream().filter(Channel::isOpen).toList();
  }
}
