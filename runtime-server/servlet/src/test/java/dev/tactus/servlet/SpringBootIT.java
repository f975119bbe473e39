package dev.tactus.servlet;

import static dev.tactus.server.fixture.Patience.until;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.JoinOptions;
import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.SnakeGame;
import dev.tactus.jvm.TactusClient;
import dev.tactus.jvm.Transport;
import dev.tactus.store.RoomStore;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.util.FileSystemUtils;

/** Snake inside a Spring Boot application, on Tomcat. */
class SpringBootIT {
  /** Connects as Socket.IO does by default, and returns the transport that an answer came by. */
  private static final String UPGRADE_THEN_TALK =
      """
      import('/play/_tactus/socket.io-client/socket.io.esm.min.js').then(({io}) =>
        new Promise(done => {
          const socket = io({path: '/play/socket.io/', forceNew: true, reconnection: false});
          socket.io.engine.on('upgrade', () => socket.emit('t', 'Yw=='));
          socket.on('t', () => done(socket.io.engine.transport.name));
          socket.on('disconnect', done);
        }))""";

  private static ConfigurableApplicationContext application;
  private static String address;

  @BeforeAll
  static void start() {
    application =
        SpringApplication.run(
            SpringApp.class,
            "--server.port=0",
            "--server.address=127.0.0.1",
            "--spring.main.banner-mode=off");
    address =
        "http://127.0.0.1:"
            + application.getEnvironment().getProperty("local.server.port")
            + "/play";
  }

  /** The application names no store, so it gets the folder that {@code serve} would use. */
  @AfterAll
  static void theRoomsAreKeptInTheDataFolder() throws IOException {
    application.close();
    Path folder = Path.of("tactus-data");
    try (RoomStore store = RoomStore.inFolder(folder)) {
      assertThat(store.history().join()).isNotEmpty();
    } finally {
      FileSystemUtils.deleteRecursively(folder);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"WEBSOCKET", "SOCKETIO"})
  void aJvmClientPlays(Transport transport) {
    try (var client =
        TactusClient.connect(SnakeGame.GAME, address, JoinOptions.defaults(), transport)) {
      int joinedAt = client.awaitJoined().status().confirmedTick();
      until("a hash", () -> client.status().checkedTick() > joinedAt);
      assertThat(client.status().desyncs()).isZero();
    }
  }

  @Test
  void chromiumPlaysOverPollingAlone() {
    try (Browser browser = Browser.chromium();
        Page page = browser.open(address + "/snake/?room=slow&name=Ada&transport=polling")) {
      page.awaitPlaying();
      until("a turn", () -> turns(page));
      // If the turn led into a wall, the game sleeps, and the hash of this tick is its last.
      page.await("tactus.status().checkedTick >= arguments[0]", field().tick());
      assertThat(page.status().get("desyncs")).isEqualTo(0L);
      assertThat(page.errors()).isEmpty();
      String polls =
          "performance.getEntries().filter(each => each.name.includes('transport=polling&'))";
      assertThat((Long) page.eval(polls + ".length")).isGreaterThan(5);
      assertThat(page.eval(UPGRADE_THEN_TALK)).isEqualTo("websocket");
    }
  }

  private static boolean turns(Page page) {
    page.press(Keys.SPACE).press(Keys.ARROW_UP).press(Keys.ARROW_LEFT);
    return field().snakes.stream().anyMatch(snake -> !snake.corners.isEmpty());
  }

  private static Field field() {
    var servlet =
        (TactusServlet) application.getBean("games", ServletRegistrationBean.class).getServlet();
    return (Field) servlet.lobby().room("snake", "slow").orElseThrow().state().join();
  }
}
