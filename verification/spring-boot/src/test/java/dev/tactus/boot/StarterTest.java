package dev.tactus.boot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tactus.client.JoinOptions;
import dev.tactus.core.spi.wire.SocketIoText;
import dev.tactus.examples.snake.rules.SnakeGame;
import dev.tactus.examples.snake.server.SnakeHost;
import dev.tactus.jvm.TactusClient;
import dev.tactus.lobby.Authenticator;
import dev.tactus.lobby.Lobby;
import dev.tactus.lobby.NewRoom;
import dev.tactus.lobby.Receiver;
import dev.tactus.lobby.User;
import dev.tactus.postgres.fixture.PostgresServer;
import dev.tactus.redis.RedisStore;
import dev.tactus.redis.fixture.RedisServer;
import dev.tactus.room.HostedGame;
import dev.tactus.room.MatchResult;
import dev.tactus.server.fixture.Peer;
import dev.tactus.servlet.ServletSettings;
import dev.tactus.servlet.TactusServlet;
import dev.tactus.spring.internal.TactusAutoConfiguration;
import dev.tactus.store.RoomStore;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.SpringBootVersion;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.web.SecurityFilterChain;

/** Instances of an application with Spring Security, a {@code DataSource} and Actuator. */
class StarterTest {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final String LOGIN =
      "Basic " + Base64.getEncoder().encodeToString("ada:word".getBytes(UTF_8));
  private static final String NO_DATA_SOURCE =
      "org.springframework.boot.autoconfigure.jdbc.DataSourceAutoConfiguration,"
          + "org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration";
  private static final String TOKEN = "the-token-of-the-console";
  private static final ConditionFactory EVENTUALLY =
      await().pollInterval(Duration.ofMillis(20)).atMost(Duration.ofMinutes(1));

  @TempDir Path folder;
  private final Deque<AutoCloseable> running = new ArrayDeque<>();

  private record Instance(ConfigurableApplicationContext context, String address) {
    Lobby lobby() {
      return context.getBean(TactusServlet.class).lobby();
    }
  }

  @AfterEach
  void stopAll() throws Exception {
    for (AutoCloseable each : running) {
      each.close();
    }
  }

  @Test
  void twoInstancesShareTheDatabaseAndRelayASignedInPlayer() throws Exception {
    assertThat(SpringBootVersion.getVersion()).isEqualTo(System.getProperty("boot.version"));
    var postgres = new PostgresServer(folder);
    running.push(postgres);
    Instance owner = start(postgres.jdbcUrl());
    Instance entry = start(postgres.jdbcUrl());
    owner.lobby().create(NewRoom.named("snake", "pit")).join();
    EVENTUALLY.until(() -> entry.lobby().rooms().join().size() == 1);

    assertThat(call(entry, "/play/snake/").statusCode()).isEqualTo(401);
    assertThat(call(entry, "/play/api/games", "Tactus-Node-Key", "0".repeat(32)).statusCode())
        .isEqualTo(401);
    assertThat(call(entry, "/play/snake/", "Authorization", LOGIN).body()).contains("<html");
    joinByLongPolling(entry);
    EVENTUALLY.until(() -> !entry.lobby().matchesOf("ada").join().isEmpty());
    assertThat(entry.lobby().localRooms()).isEmpty();

    assertThat(healthOf(owner)).contains("UP");
    assertThat(owner.context.getBean(MeterRegistry.class).get("tactus.rooms").gauge().value())
        .isOne();

    owner.context.close();
    EVENTUALLY.until(() -> entry.lobby().room("snake", "pit").isPresent());
    postgres.crash();
    EVENTUALLY.until(() -> healthOf(entry).contains("DOWN"));
    postgres.start();
    EVENTUALLY.until(() -> healthOf(entry).contains("UP"));
  }

  private static String healthOf(Instance instance) throws Exception {
    return call(instance, "/actuator/health/tactus", "Authorization", LOGIN).body();
  }

  /** That takes posts, which Spring Security refuses without a CSRF token. */
  private static void joinByLongPolling(Instance entry) throws Exception {
    String path = "/play/socket.io/?EIO=4&transport=polling";
    String sid =
        call(entry, path, "Authorization", LOGIN)
            .body()
            .replaceFirst(".*\"sid\": ?\"([^\"]+).*", "$1");
    byte[] hello = Peer.hello(SnakeGame.GAME, "pit", "a secret of some length", false);
    for (String packet : List.of("40", new String(SocketIoText.encode(hello), UTF_8))) {
      var post =
          HttpRequest.newBuilder(URI.create(entry.address + path + "&sid=" + sid))
              .header("Authorization", LOGIN)
              .POST(HttpRequest.BodyPublishers.ofString(packet));
      assertThat(HTTP.send(post.build(), HttpResponse.BodyHandlers.discarding()).statusCode())
          .isEqualTo(200);
    }
  }

  @Test
  void anApplicationsOwnStoreAndSettingsAreUsedAndAJvmClientPlays() throws Exception {
    var redis = new RedisServer(folder);
    running.push(redis);
    RoomStore store = RedisStore.connect(redis.uri());
    running.push(store);
    Instance instance =
        start(
            new SpringApplicationBuilder(Arcade.class, OwnChoices.class)
                .initializers(
                    context -> context.getBeanFactory().registerSingleton("store", store)),
            "server.port=0",
            "tactus.path=/games",
            "spring.autoconfigure.exclude=" + NO_DATA_SOURCE);

    try (var client =
        TactusClient.join(
            SnakeGame.GAME, instance.address + "/games", JoinOptions.defaults().withRoom("pit"))) {
      EVENTUALLY.until(() -> client.status().checkedTick() > 0);
      assertThat(client.confirmedState().players().get(0).name()).isEqualTo("Zed");
      assertThat(store.history().join()).hasSize(1);
      assertThat(call(instance, "/games/metrics", "Authorization", "Bearer " + TOKEN).body())
          .contains("tactus_rooms");
      instance.lobby().room("snake", "pit").orElseThrow().close("Enough.").join();
    }
    EVENTUALLY.until(() -> instance.context.getBean(OwnChoices.class).results.size() == 1);
  }

  @Test
  void aTestWithNoContainerStartsNoRooms() {
    new WebApplicationContextRunner()
        .withConfiguration(AutoConfigurations.of(TactusAutoConfiguration.class))
        .withBean(HostedGame.class, () -> SnakeHost.HOSTED)
        .run(
            context -> {
              context.publishEvent(
                  new ApplicationReadyEvent(new SpringApplication(), new String[0], context, null));
              assertThat(context).hasSingleBean(TactusServlet.class);
              assertThat(Path.of("tactus-data")).doesNotExist();
            });
  }

  /** Beans that replace the defaults. */
  static class OwnChoices implements Receiver<MatchResult> {
    final List<MatchResult> results = new CopyOnWriteArrayList<>();

    @Override
    public void receive(MatchResult result) {
      results.add(result);
    }

    @Bean
    Authenticator authenticator() {
      return login -> CompletableFuture.completedFuture(User.guest("Zed"));
    }

    @Bean
    Consumer<ServletSettings> settings() {
      return settings -> settings.consoleToken(TOKEN);
    }

    @Bean
    SecurityFilterChain openToAll(HttpSecurity http) throws Exception {
      return http.build();
    }
  }

  private Instance start(String jdbcUrl) throws IOException {
    int port;
    try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = probe.getLocalPort();
    }
    return start(
        new SpringApplicationBuilder(Arcade.class),
        "server.port=" + port,
        "spring.datasource.url=" + jdbcUrl,
        "spring.security.user.name=ada",
        "spring.security.user.password=word",
        "management.endpoint.health.show-components=always");
  }

  private Instance start(SpringApplicationBuilder application, String... properties) {
    ConfigurableApplicationContext context =
        application
            .properties(properties)
            .properties("server.address=127.0.0.1", "spring.main.banner-mode=off")
            .run();
    running.push(context);
    return new Instance(
        context, "http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port"));
  }

  private static HttpResponse<String> call(Instance instance, String path, String... header)
      throws Exception {
    var request = HttpRequest.newBuilder(URI.create(instance.address + path));
    return HTTP.send(
        (header.length == 0 ? request : request.headers(header)).build(),
        HttpResponse.BodyHandlers.ofString());
  }
}
