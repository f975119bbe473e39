package dev.tactus.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.server.fixture.Certificate;
import dev.tactus.server.fixture.Patience;
import dev.tactus.server.fixture.TallyEngine;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TlsTest {
  @TempDir static Path certificates;
  private static Certificate first;
  private static Certificate second;

  @TempDir Path folder;

  @BeforeAll
  static void makeCertificates() throws Exception {
    first = Certificate.in(certificates.resolve("first"), "EC");
    second = Certificate.in(certificates.resolve("second"), "Ed25519");
  }

  private TactusServer start(String chain, String key) throws IOException {
    Path chainFile = Files.writeString(folder.resolve("chain.pem"), chain);
    Path keyFile = Files.writeString(folder.resolve("key.pem"), key);
    return TactusServer.create(it -> it.game(TallyEngine.GAME).port(0).tls(chainFile, keyFile))
        .start();
  }

  private static String text(Path file) throws IOException {
    return Files.readString(file);
  }

  private static boolean shows(TactusServer server, Certificate expected) throws Exception {
    var trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(
        KeyStore.getInstance(expected.trustStore().toFile(), Certificate.PASSWORD.toCharArray()));
    var tls = SSLContext.getInstance("TLS");
    tls.init(null, trust.getTrustManagers(), null);
    try (var socket =
        (SSLSocket)
            tls.getSocketFactory().createSocket(InetAddress.getLoopbackAddress(), server.port())) {
      socket.startHandshake();
      return true;
    } catch (IOException untrusted) {
      return false;
    }
  }

  @Test
  void aPairThatCannotServeIsRefusedAtTheStartWithItsCause() throws IOException {
    String chain = text(first.chain());
    String key = text(first.key());

    assertThatThrownBy(() -> start(chain, text(second.key())))
        .hasMessageContaining("is not that of the certificate");
    assertThatThrownBy(() -> start(text(second.chain()) + chain, key))
        .hasMessageContaining("must begin with the server's own");
    assertThatThrownBy(() -> start(chain, key.replace("PRIVATE", "EC PRIVATE")))
        .hasMessageContainingAll("an EC PRIVATE KEY", "openssl pkcs8");
    assertThatThrownBy(() -> start(key, chain)).hasMessageContaining("no certificate");
  }

  @Test
  void oneFileWithBothAndWithSpacesAtItsLineEndsServes() throws Exception {
    String both = ("A comment\n" + text(first.key()) + text(first.chain())).replace("\n", " \r\n");
    try (TactusServer server = start(both, both)) {
      assertThat(shows(server, first)).isTrue();
    }
  }

  @Test
  void aRenewalIsPickedUpOnceBothFilesAreThere() throws Exception {
    try (TactusServer server = start(text(first.chain()), text(first.key()))) {
      Files.writeString(folder.resolve("chain.pem"), text(second.chain()));
      Awaitility.await()
          .during(Duration.ofMillis(1500))
          .atMost(Patience.LIMIT)
          .until(() -> shows(server, first));

      Files.writeString(folder.resolve("key.pem"), text(second.key()));
      Awaitility.await().atMost(Patience.LIMIT).until(() -> shows(server, second));
    }
  }
}
