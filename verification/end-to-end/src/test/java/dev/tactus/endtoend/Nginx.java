package dev.tactus.endtoend;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tactus.server.fixture.Certificate;
import dev.tactus.server.fixture.Patience;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** nginx with a configuration from the manual, on loopback. */
public record Nginx(Process process, String address) implements AutoCloseable {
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
    int port = Ports.unused();
    String documented =
        configurationIn("deployment.md", "listen 443")
            .replace("listen 443", "listen 127.0.0.1:" + port)
            .replace("127.0.0.1:8080", "127.0.0.1:" + serverPort)
            .replace("/etc/tls/chain.pem", certificate.chain().toString())
            .replace("/etc/tls/key.pem", certificate.key().toString());
    return start(documented, "https://localhost:" + port, folder);
  }

  /** Passes on no {@code Host}, so that the server sees its own address there. */
  static Nginx sendingItsUpstream(int serverPort, Path folder) throws IOException {
    String listen = "127.0.0.1:" + Ports.unused();
    String server = "server { listen %s; location / { proxy_pass http://127.0.0.1:%d; } }";
    return start(server.formatted(listen, serverPort), "http://" + listen, folder);
  }

  /** Balances two nodes, as the page on clusters describes. */
  public static Nginx balancing(int firstPort, int secondPort, Path folder) throws IOException {
    String listen = "127.0.0.1:" + Ports.unused();
    String documented =
        configurationIn("cluster.md", "/node1/")
            .replace("10.0.0.1:8080", "127.0.0.1:" + firstPort)
            .replace("10.0.0.2:8080", "127.0.0.1:" + secondPort)
            .replace("listen 80;", "listen " + listen + ";");
    return start(documented, "http://" + listen, folder);
  }

  /** Balances three nodes at random, with no route to any one of them. */
  public static Nginx atRandom(List<Integer> ports, Path folder) throws IOException {
    String listen = "127.0.0.1:" + Ports.unused();
    String documented =
        configurationIn("cluster.md", "random;").replace("listen 80;", "listen " + listen + ";");
    for (int at = 0; at < ports.size(); at++) {
      documented = documented.replace("10.0.0." + (at + 1) + ":8080", "127.0.0.1:" + ports.get(at));
    }
    return start(documented, "http://" + listen, folder);
  }

  private static String configurationIn(String page, String mark) throws IOException {
    return Pattern.compile("(?s)```nginx(.*?)```")
        .matcher(Files.readString(Path.of("../../docs", page)))
        .results()
        .map(block -> block.group(1))
        .filter(block -> block.contains(mark))
        .findFirst()
        .orElseThrow();
  }

  private static Nginx start(String documented, String address, Path folder) throws IOException {
    Files.writeString(folder.resolve("nginx.conf"), FRAME.formatted(documented));
    Process process = launch(folder);
    Patience.until("nginx", () -> Files.exists(folder.resolve("nginx.pid")) || !process.isAlive());
    if (!process.isAlive()) {
      throw new AssertionError(
          "nginx ended with: " + Files.readString(folder.resolve("nginx.log")));
    }
    return new Nginx(process, address);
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
