package dev.tactus.server;

import static dev.tactus.server.fixture.Patience.until;
import static dev.tactus.server.fixture.TallyEngine.GAME;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.server.fixture.Dialer;
import dev.tactus.server.fixture.Host;
import dev.tactus.server.fixture.LongLog;
import dev.tactus.server.fixture.Patience;
import dev.tactus.store.Retention;
import dev.tactus.store.RoomStore;
import dev.tactus.store.spi.Backend;
import dev.tactus.store.spi.LogPages;
import dev.tactus.store.spi.MemoryBackend;
import dev.tactus.store.spi.QueuedStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** What the standalone server does that a container does for the servlet. */
@Execution(ExecutionMode.CONCURRENT)
class TactusServerTest {
  private static final String UPGRADE =
      """
      Upgrade: websocket\r
      Connection: keep-alive, Upgrade\r
      Sec-WebSocket-Version: 13\r
      Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r
      """;

  @AutoClose private TactusServer server;

  private void start(Consumer<ServerConfig> configure) {
    server = TactusServer.create(c -> configure.accept(c.game(GAME).port(0))).start();
  }

  private Socket send(String text) throws IOException {
    var socket = new Socket(InetAddress.getLoopbackAddress(), server.port());
    socket.setSoTimeout((int) Patience.LIMIT.toMillis());
    socket.getOutputStream().write(text.getBytes(ISO_8859_1));
    return socket;
  }

  /** Returns all that the server says before it closes the socket. */
  private String exchange(String text) throws IOException {
    try (Socket socket = send(text)) {
      return new String(socket.getInputStream().readAllBytes(), ISO_8859_1);
    } catch (SocketException reset) {
      return "";
    }
  }

  private String get(String path, String host) throws IOException {
    return exchange("GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n");
  }

  @Test
  void itListensOnLoopbackAndSaysWhenItsPortIsTaken() {
    start(config -> {});
    assertThat(server.address()).isEqualTo("http://127.0.0.1:" + server.port());
    TactusServer second = TactusServer.create(c -> c.game(GAME).port(server.port()));
    assertThatThrownBy(second::start)
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageStartingWith("Cannot listen on 127.0.0.1 port " + server.port() + ": Address");
  }

  @Test
  void closingFreesThePortAndIsSafeToRepeat() {
    TactusServer server = TactusServer.create(config -> config.game(GAME).port(0)).start();
    server.close();
    server.close();
    try (RoomStore store = RoomStore.inMemory()) {
      start(config -> config.port(server.port()).store(store));
      this.server.close();
    }
    assertThat(this.server.port()).isEqualTo(server.port());
  }

  @Test
  void aStrangersNameThatPointsAtLoopbackGetsNothing() throws IOException {
    start(config -> config.allowOrigin("https://play.example"));
    assertThat(get("/api/rooms", "rebound.example:80")).contains(" 403 ", "--origin");
    String sameOrigin = "Host: rebound.example\r\nOrigin: http://rebound.example\r\n";
    assertThat(exchange("GET /ws HTTP/1.1\r\n" + sameOrigin + UPGRADE + "\r\n")).contains(" 403 ");
    for (String host : List.of("localhost:1", "127.0.0.1", "[::1]:80", "Play.Example")) {
      assertThat(get("/api/rooms", host)).contains(" 200 ");
    }
    assertThat(get("/healthz", "any.example")).contains(" 200 ");
  }

  @Test
  void aRequestThatNeverEndsIsCutOff() throws IOException {
    start(config -> config.networkLimits().requestSeconds(1));
    assertThat(exchange("GET / HTTP/1.1\r\nHost: loc")).doesNotContain(" 200 ");
  }

  @Test
  void anExportStopsWhenItsClientLeaves() throws IOException {
    var memory = new MemoryBackend();
    var pagesRead = new AtomicInteger();
    InvocationHandler slowly =
        (proxy, method, arguments) -> {
          if (!method.getName().equals("log")) {
            return method.invoke(memory, arguments);
          }
          return memory
              .log((Long) arguments[0])
              .<LogPages>map(
                  pages ->
                      () -> {
                        pagesRead.incrementAndGet();
                        LockSupport.parkNanos(100_000_000);
                        return pages.next();
                      });
        };
    var backend =
        (Backend)
            Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Backend.class}, slowly);
    try (RoomStore store = new QueuedStore(backend, Retention.ON_DISK);
        Host host = Host.onNetty(config -> config.store(store))) {
      LongLog.writeNoise(store, 6);
      try (var socket =
          new Socket(InetAddress.getLoopbackAddress(), URI.create(host.address()).getPort())) {
        socket
            .getOutputStream()
            .write(
                "GET /api/replay?game=tally&room=long HTTP/1.1\r\nHost: localhost\r\n\r\n"
                    .getBytes(US_ASCII));
        Patience.until("the export has begun", () -> pagesRead.get() > 0);
      }
      Patience.until("the export has ended", () -> host.heldBytes() == 0);
      assertThat(pagesRead).hasValueLessThan(30);
    }
  }

  @Test
  void anIdleConnectionOutlastsOneThatNeverAsked() throws IOException {
    start(config -> config.networkLimits().requestSeconds(1));
    String request = "GET /healthz HTTP/1.1\r\nHost: localhost\r\n";
    try (Socket idle = send(request + "\r\n")) {
      assertThat(idle.getInputStream().read()).isEqualTo('H');
      assertThat(exchange("")).isEmpty();
      assertThat(exchange("")).isEmpty();

      idle.getOutputStream().write((request + "Connection: close\r\n\r\n").getBytes(ISO_8859_1));
      assertThat(new String(idle.getInputStream().readAllBytes(), ISO_8859_1))
          .contains("ok\nHTTP/1.1 200");
    }
  }

  @Test
  void aSocketIoSessionThatNeverConnectsIsCutOff() throws IOException {
    start(config -> config.networkLimits().requestSeconds(1));
    String request = "GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: localhost\r\n";
    assertThat(exchange(request + UPGRADE + "\r\n")).contains(" 101 ", "took too long");
  }

  @Test
  void aMessageThatIsTooLongIsRefusedFromItsHeaderWithTheLimit() throws IOException {
    start(config -> {});
    try (Socket socket = send("GET /ws HTTP/1.1\r\nHost: localhost\r\n" + UPGRADE + "\r\n")) {
      assertThat(socket.getInputStream().read()).isEqualTo('H');
      socket.getOutputStream().write(new byte[] {-126, -1, 0, 0, 0, 0, 64, 0, 0, 0, 1, 2, 3, 4});
      assertThat(new String(socket.getInputStream().readAllBytes(), ISO_8859_1))
          .contains("at most 65536 bytes");
    }
  }

  @Test
  void malformedRequestsGetAClearAnswer() throws IOException {
    start(config -> {});
    assertThat(exchange("no request at all\r\n\r\n")).contains(" 400 ");
    assertThat(get("/%zz", "localhost")).contains(" 400 ", "malformed");
    assertThat(get("/ws", "localhost")).contains(" 400 ", "Upgrade");
    assertThat(get("/socket.io/?EIO=4&transport=polling", "localhost")).contains("['websocket']");
  }

  @Test
  void socketsPastTheLimitAreClosedUntilOneIsFree() throws IOException {
    start(config -> config.networkLimits().sockets(1));
    var only = Dialer.WEB_SOCKET.open(server.address(), Map.of()).join("room");
    assertThat(get("/healthz", "localhost")).isEmpty();
    only.close();
    until("a free socket", () -> get("/healthz", "localhost").contains(" 200 "));
  }

  @Test
  void wrongSettingsAreNamed(@TempDir Path folder) throws IOException {
    Path text = Files.writeString(folder.resolve("notes.txt"), "No certificate.");
    assertThatThrownBy(() -> start(c -> c.tls(text, text)))
        .hasMessageContainingAll("notes.txt", "PEM");
    assertThatThrownBy(() -> start(c -> c.allowOrigin("example.com")))
        .hasMessageContaining("https://");
    assertThatThrownBy(() -> start(c -> c.trustProxy("10.0.0.0/33"))).hasMessageContaining("/33");
    assertThatThrownBy(() -> start(c -> c.consoleToken("short"))).hasMessageContaining("16");
    assertThatThrownBy(() -> TactusServer.create(c -> c.port(0)).start())
        .hasMessageContaining("no game");
  }
}
