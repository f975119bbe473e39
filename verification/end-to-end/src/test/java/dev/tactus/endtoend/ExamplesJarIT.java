package dev.tactus.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tactus.client.ClientListener;
import dev.tactus.client.JoinOptions;
import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.engine.PlayerId;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.rules.FieldCodec;
import dev.tactus.examples.snake.rules.Heading;
import dev.tactus.examples.snake.rules.Move;
import dev.tactus.examples.snake.rules.SnakeGame;
import dev.tactus.jvm.TactusClient;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** The jar that users run, in a real Chromium. */
class ExamplesJarIT {
  private static final int DOWNLOAD_LIMIT_BYTES = 120_000;

  @TempDir static Path folder;
  @AutoClose private static Browser browser;
  private static ServedJar server;

  @BeforeAll
  static void start() throws IOException {
    browser = Browser.chromium();
    server = ServedJar.start(folder);
  }

  @AfterAll
  static void stop() {
    if (server != null) {
      server.close();
    }
  }

  @Test
  void theJarAndItsPagesCarryTheNoticesOfWhatTheyHold() throws IOException {
    try (FileSystem jar =
        FileSystems.newFileSystem(Path.of("../../examples/app/target/tactus-examples.jar"))) {
      assertThat(Files.readString(jar.getPath("META-INF/NOTICE")))
          .contains("Redis, inc.", "Alexey Andreev", "INRIA", "William Bittle");
      assertThat(jar.getPath("META-INF/maven/org.xerial/sqlite-jdbc/LICENSE.zentus")).exists();
      assertThat(Files.readString(jar.getPath("tactus/web/tumble/NOTICE.txt")))
          .contains("Classpath Exception", "William Bittle");
    }
  }

  @Test
  void twoPagesAndAJvmClientPlaySnakeAndAgreeOnTheirHashes() {
    String room = server.address() + "/snake/?room=pit";
    var watched = new Watcher();
    var options = JoinOptions.defaults().withRoom("pit").withName("Jo");
    try (var jvm = TactusClient.join(SnakeGame.GAME, server.address(), options);
        Page early = browser.open(room + "&name=Ada").awaitPlaying()) {
      jvm.addListener(watched);
      playUntil(watched, 1, () -> steer(early));

      try (Page late = browser.open(room + "&name=Bo&transport=socketio").awaitPlaying()) {
        playUntil(
            watched,
            3,
            () -> {
              steer(early);
              steer(late);
              jvm.send(new Move.Respawn());
              Stream.of(Heading.UP, Heading.LEFT).map(Move.Turn::new).forEach(jvm::send);
            });

        int lastTurnTick = jvm.status().confirmedTick();
        for (Page page : List.of(early, late)) {
          page.press(Keys.SPACE);
          page.await("tactus.status().checkedTick > arguments[0]", lastTurnTick);
          Map<?, ?> status = page.status();
          int tick = ((Number) status.get("checkedTick")).intValue();
          await().atMost(Duration.ofMinutes(1)).until(() -> watched.hashes.containsKey(tick));
          assertThat(status.get("checkedHash")).isEqualTo(watched.hashes.get(tick));
          assertThat(status.get("desyncs")).isEqualTo(0L);
          assertThat(page.errors()).isEmpty();
          assertThat(status.keySet().toArray())
              .containsExactlyInAnyOrder(
                  "connected",
                  "player",
                  "confirmedTick",
                  "predictedTick",
                  "checkedTick",
                  "checkedHash",
                  "desyncs",
                  "transport");
        }
        assertThat(jvm.status().desyncs()).isZero();
        assertThat(loaded(early)).noneMatch(file -> file.contains("socket.io"));
        assertThat(loaded(late)).anyMatch(file -> file.contains("socket.io"));
      }
    }
  }

  @Test
  void aSwipeSteersOnAPhoneSizedFirefox() {
    var watched = new Watcher();
    var options = JoinOptions.defaults().withRoom("den").asSpectator();
    try (Browser firefox = Browser.firefox();
        var jvm = TactusClient.join(SnakeGame.GAME, server.address(), options)) {
      jvm.addListener(watched);
      Page page = firefox.openOnPhone(server.address() + "/snake/?room=den&name=Ada");
      page.awaitPlaying();

      playUntil(
          watched,
          1,
          () -> page.drag("#stage", 0.2, 0.5, 0.8, 0.5).drag("#stage", 0.5, 0.2, 0.5, 0.8));

      assertThat(page.eval("window.stage.width / window.stage.clientWidth")).isEqualTo(2L);
      assertThat(page.eval("document.documentElement.scrollWidth <= innerWidth")).isEqualTo(true);
      assertThat(page.status().get("desyncs")).isEqualTo(0L);
      assertThat(page.errors()).isEmpty();
    }
  }

  @Test
  void snakesWholeDownloadIsSmall() {
    try (Page page = browser.open(server.address() + "/snake/?room=scales&name=Ada")) {
      String sum = "performance.getEntries().reduce((sum, e) => sum + (e.encodedBodySize ?? 0), 0)";
      long bytes = (Long) page.awaitPlaying().eval(sum);

      System.out.println("Snake's download is " + bytes + " bytes");
      assertThat(loaded(page)).anyMatch(file -> file.endsWith("game.wasm"));
      assertThat(loaded(page))
          .noneMatch(file -> file.matches(".*/(files.js|gamepads.js|offline.wasm)"));
      assertThat(bytes).isBetween(30_000L, (long) DOWNLOAD_LIMIT_BYTES);
    }
  }

  @Test
  void theLandingPageShowsEveryGameAndLeadsIntoARoom() {
    String name = "<i>蛇 & 🐍";
    var options = JoinOptions.defaults().withRoom(name).withName("Jo");
    try (var jvm = TactusClient.join(SnakeGame.GAME, server.address(), options);
        Page page = browser.open(server.address()).awaitText(name)) {
      assertThat(page.eval("[...document.querySelectorAll('.game')].map(game => game.id).join()"))
          .isEqualTo("snake,tanks,tanks-daily,sketch,orbit,puck,tumble,legions");

      page.click("#snake .rooms a[href*='%3Ci%3E']").click("#join").awaitPlaying();

      assertThat(page.text("#room")).isEqualTo(jvm.status().room());
      assertThat(page.awaitText("Jo").errors()).isEmpty();
    }
  }

  @Test
  void anOfflinePageRunsTheReferee() {
    try (Page page = browser.open(server.address() + "/sketch/?offline&name=Ada")) {
      page.click("#start").await("/Draw.+\\w/.test(document.querySelector('.banner').innerText)");

      assertThat(page.errors()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"#private", "#offline"})
  void theVariantChosenInTheMenuReachesTheRules(String way) {
    try (Page page = browser.open(server.address() + "/orbit/")) {
      page.type("#variant", Keys.END).click(way);

      assertThat(page.text("#panel .heading")).isEqualToIgnoringCase("First to 10");
      assertThat(page.errors()).isEmpty();
    }
  }

  private static void steer(Page page) {
    page.press(Keys.SPACE, Keys.ARROW_UP, "a", "s", Keys.ARROW_RIGHT);
  }

  private static void playUntil(Watcher watched, int playersWhoTurned, Runnable moves) {
    await()
        .atMost(Duration.ofMinutes(2))
        .pollInSameThread()
        .until(
            () -> {
              moves.run();
              return watched.turned.size() >= playersWhoTurned;
            });
  }

  private static List<String> loaded(Page page) {
    var names = (List<?>) page.eval("performance.getEntriesByType('resource').map(e => e.name)");
    return names.stream().map(Object::toString).toList();
  }

  /** What the JVM client computed. */
  private static final class Watcher implements ClientListener<Field> {
    final Map<Integer, String> hashes = new ConcurrentHashMap<>();
    final Set<PlayerId> turned = ConcurrentHashMap.newKeySet();

    @Override
    public void onConfirmed(Field field) {
      hashes.put(field.tick(), HexFormat.of().toHexDigits(FieldCodec.INSTANCE.hash(field)));
      field.snakes.stream()
          .filter(snake -> !snake.corners.isEmpty())
          .forEach(snake -> turned.add(snake.player));
    }
  }
}
