package dev.tactus.redis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.redis.fixture.RedisServer;
import dev.tactus.store.StoreException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.Jedis;

/** All that holds for Redis, on Valkey and over {@code rediss://}. */
@EnabledIfSystemProperty(named = "tactus.slow", matches = "true")
class ValkeyOverTlsTest extends RedisStoreTest {
  @TempDir static Path certificates;

  @BeforeAll
  static void trustACertificate() throws Exception {
    String make =
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert";
    assertThat(
            new ProcessBuilder(make.split(" ")).directory(certificates.toFile()).start().waitFor())
        .isZero();
    Path file = certificates.resolve("trusted");
    var trusted = KeyStore.getInstance("JKS");
    trusted.load(null, null);
    try (var in = Files.newInputStream(certificates.resolve("cert"));
        var out = Files.newOutputStream(file)) {
      trusted.setCertificateEntry(
          "it", CertificateFactory.getInstance("X.509").generateCertificate(in));
      trusted.store(out, new char[0]);
    }
    System.setProperty("javax.net.ssl.trustStore", file.toString());
  }

  @AfterAll
  static void forgetIt() {
    System.clearProperty("javax.net.ssl.trustStore");
  }

  @Override
  RedisServer startServer() {
    return new RedisServer(
        folder,
        System.getenv().getOrDefault("VALKEY", "valkey-server"),
        List.of(
            "--tls-cert-file", certificates + "/cert", "--tls-key-file", certificates + "/key"));
  }

  @Test
  void aCertificateForAnotherNameIsRefused() {
    try (Jedis jedis = redis.connect()) {
      assertThat(jedis.info()).contains("server_name:valkey");
    }
    assertThatThrownBy(() -> RedisStore.connect(URI.create("rediss://127.0.0.1:" + redis.port())))
        .isInstanceOf(StoreException.class)
        .hasRootCauseInstanceOf(CertificateException.class);
  }
}
