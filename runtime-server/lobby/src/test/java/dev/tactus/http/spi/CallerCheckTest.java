package dev.tactus.http.spi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.lobby.Caller;
import dev.tactus.lobby.fixture.Log;
import io.netty.util.NetUtil;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallerCheckTest {
  private static final List<String> NODES =
      List.of("https://a.example/node1", "http://127.0.0.1:8081");
  private static final List<Subnet> PROXIES =
      List.of(Subnet.parse("10.0.0.0/8"), Subnet.parse("2001:db8::1"));

  @RegisterExtension final Log log = new Log();

  private final CallerCheck callers =
      new CallerCheck(new SiteSettings(Set.of(), PROXIES, null, null, false), false, () -> NODES);

  private static Caller caller(String address, Map<String, String> headers) {
    return new Caller(NetUtil.createInetAddressFromIpAddressString(address), headers, Map.of());
  }

  @ParameterizedTest
  @CsvSource({
    "b.example,      https://b.example,           true",
    "b.example:443,  https://B.example,           true",
    "b.example:8080, http://b.example,            false",
    "b.example,      https://a.example,           true",
    "b.example,      http://a.example,            false",
    "b.example,      https://a.example.evil.test, false",
    "127.0.0.1:8082, http://localhost:8081,       true",
    "127.0.0.1:8082, http://localhost:8083,       false",
    "b.example,      null,                        false",
    "my_host:8080,   http://my_host:8080,         true",
    "my_host:8080,   http://your_host:8080,       false"
  })
  void pagesOfThisNodeAndOfItsPeersAreAdmitted(String host, String origin, boolean admitted) {
    Caller peer = caller("192.0.2.1", Map.of("Host", host, "Origin", origin));
    assertThat(callers.refusal(peer).isEmpty()).isEqualTo(admitted);
  }

  @ParameterizedTest
  @CsvSource({
    "192.0.2.1,   '198.51.100.1',                      192.0.2.1",
    "10.1.2.3,    '198.51.100.1',                      198.51.100.1",
    "10.1.2.3,    '203.0.113.9, 198.51.100.1',         198.51.100.1",
    "2001:db8::1, '203.0.113.9, 192.0.2.4, 10.0.0.1',  192.0.2.4",
    "2001:db8::2, '203.0.113.9',                       2001:db8::2",
    "10.1.2.3,    '198.51.100.1:5123, 10.0.0.1:80',    198.51.100.1",
    "10.1.2.3,    '[2001:db8::7]:5123',                2001:db8::7",
    "10.1.2.3,    'unknown',                           10.1.2.3"
  })
  void onlyTrustedProxiesSayWhoIsCalling(String peer, String forwarded, String expected) {
    Caller real = callers.behindProxies(caller(peer, Map.of("X-Forwarded-For", forwarded)));
    assertThat(NetUtil.toAddressString(real.address())).isEqualTo(expected);
  }

  @Test
  void aProxyThatSendsItsUpstreamAsTheHostIsNamedInTheLogOnce() {
    Caller peer =
        caller("10.0.0.1", Map.of("Host", "upstream:8080", "Origin", "https://c.example"));
    callers.refusal(peer);
    callers.refusal(peer);

    assertThat(log.text())
        .containsOnlyOnce("https://c.example")
        .contains("upstream:8080", "--origin");
  }

  @Test
  void oneSubscriberHasAWholeIpv6Network() {
    Subnet home = Subnet.ofSubscriber(caller("2001:db8:0:1::5", Map.of()).address());
    assertThat(home).isEqualTo(Subnet.parse("2001:db8:0:1::/64"));
    assertThat(home).isNotEqualTo(Subnet.parse("2001:db8:0:2::/64"));
  }
}
