package dev.tactus.http.spi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.lobby.Caller;
import java.net.InetAddress;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssetTest {
  @ParameterizedTest
  @CsvSource({"a.m4a, audio/mp4", "a.opus, audio/ogg", "a.MP4, video/mp4", "a.webm, video/webm"})
  void mediaHaveTheirTypes(String name, String type) {
    var peer = new Caller(InetAddress.getLoopbackAddress(), Map.of(), Map.of());
    var request = new SiteRequest("GET", "/" + name, "", Map.of(), peer);

    assertThat(new Asset(name, new byte[8]).answer(request).headers())
        .containsEntry("Content-Type", type);
  }
}
