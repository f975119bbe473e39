package dev.tactus.examples.app;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tactus.server.fixture.Certificate;
import dev.tactus.server.fixture.Patience;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;

/** nginx with the configuration in the deployment page, on loopback. */
record Nginx(Process process, String address) implements AutoCloseable {
  private static final String FRAME =
      """
      daemon off; master_process off; pid nginx.pid; error_log stderr;
      events {}
      http {
        access_log off; client_body_temp_path tmp; proxy_temp_path tmp;
        fastcgi_temp_path tmp; scgi_temp_path tmp; uwsgi_temp_path tmp;
        %s
      }
      """;

  static Nginx inFrontOf(int serverPort, Path folder) throws Exception {
    Certificate certificate = Certificate.in(folder);
    int port;
    try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = probe.getLocalPort();
    }
    String documented =
        Files.readString(Path.of("../../docs/deployment.md"))
            .replaceFirst("(?s).*?```nginx(.*?)```.*", "$1")
            .replace("listen 443", "listen 127.0.0.1:" + port)
            .replace("127.0.0.1:8080", "127.0.0.1:" + serverPort)
            .replace("/etc/tls/chain.pem", certificate.chain().toString())
            .replace("/etc/tls/key.pem", certificate.key().toString());
    Files.writeString(folder.resolve("nginx.conf"), FRAME.formatted(documented));
    Process process = launch(folder);
    Patience.until("nginx", () -> Files.exists(folder.resolve("nginx.pid")) || !process.isAlive());
    if (!process.isAlive()) {
      throw new AssertionError(
          "nginx ended with: " + Files.readString(folder.resolve("nginx.log")));
    }
    return new Nginx(process, "https://localhost:" + port);
  }

  private static Process launch(Path folder) throws IOException {
    // Debian keeps it off an ordinary user's path.
    String program = Files.exists(Path.of("/usr/sbin/nginx")) ? "/usr/sbin/nginx" : "nginx";
    try {
      return new ProcessBuilder(program, "-e", "stderr", "-p", folder + "/", "-c", "nginx.conf")
          .redirectErrorStream(true)
          .redirectOutput(folder.resolve("nginx.log").toFile())
          .start();
    } catch (IOException missing) {
      assumeTrue(Boolean.parseBoolean(System.getenv("CI")), "nginx is not installed");
      throw missing;
    }
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
