package dev.tactus.server;

import static dev.tactus.server.fixture.Patience.until;
import static dev.tactus.server.fixture.TallyEngine.GAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.client.Acceptance;
import dev.tactus.client.ClientListener;
import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.core.Seating;
import dev.tactus.jvm.JoinFailure;
import dev.tactus.jvm.RenderLoop;
import dev.tactus.jvm.TactusClient;
import dev.tactus.jvm.Transport;
import dev.tactus.jvm.internal.QueuedListener;
import dev.tactus.lobby.Refusal;
import dev.tactus.lobby.User;
import dev.tactus.server.fixture.Certificate;
import dev.tactus.server.fixture.Host;
import dev.tactus.server.fixture.Jvm;
import dev.tactus.server.fixture.Tally;
import dev.tactus.server.fixture.TallyEngine;
import dev.tactus.store.RoomStore;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The JVM client against the standalone server. */
@Execution(ExecutionMode.CONCURRENT)
class TactusClientTest {
  private static final JoinOptions IN_ROOM = JoinOptions.defaults().withRoom("room");

  @ParameterizedTest
  @EnumSource(names = {"WEBSOCKET", "SOCKETIO"})
  void inputsFromManyThreadsAllLandAndClosingGivesUpTheSeat(Transport transport) {
    try (Host host = Host.onNetty(config -> {})) {
      JoinOptions large = IN_ROOM.withOptions(new Tally.Options(200_000));
      var client = TactusClient.connect(GAME, host.address(), large, transport);
      IntStream.range(0, 100).parallel().forEach(number -> client.send(new Tally.Note(number)));
      client.awaitJoined();
      until("every outcome", () -> client.status().pending() == 0);
      assertThat(client.confirmedState().notes).hasSize(100).doesNotHaveDuplicates();
      assertThat(client.bytesReceived()).isGreaterThan(200_000);

      client.close();
      until("the leave", () -> host.state("room").leaves == 1);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"WEBSOCKET", "SOCKETIO"})
  void disconnectingKeepsTheSeatForTheOptionsThatItReturns(Transport transport) {
    try (Host host = Host.onNetty(config -> {})) {
      JoinOptions anywhere = JoinOptions.defaults().withSeating(Seating.createPrivate());
      var first = TactusClient.connect(GAME, host.address(), anywhere, transport).awaitJoined();
      first.send(new Tally.Note(1));
      until("the outcome", () -> first.status().pending() == 0);
      JoinOptions back = first.disconnect();
      until("the absence", () -> host.state(back.seating().room()).aways == 1);

      try (var second = TactusClient.join(GAME, host.address(), back)) {
        second.send(new Tally.Note(2));
        until("the outcome", () -> second.status().pending() == 0);
        assertThat(second.status().player()).isEqualTo(first.status().player());
        assertThat(second.confirmedState().notes).containsExactly(1, 2);
        assertThat(second.confirmedState().leaves).isZero();
      }
    }
  }

  @Test
  void aListenerWithAnExecutorHearsAllInOrderOnItsThreadAndOnlyTheNewestState() {
    try (Host host = Host.onNetty(config -> {});
        var client = TactusClient.join(GAME, host.address(), IN_ROOM)) {
      var tasks = new ConcurrentLinkedQueue<Runnable>();
      var heard = new ArrayList<Object>();
      client.addListener(
          new ClientListener<>() {
            @Override
            public void onAccepted(Acceptance acceptance) {
              heard.add(acceptance.ticket());
            }

            @Override
            public void onConfirmed(Tally state) {
              heard.add(List.copyOf(state.notes));
            }
          },
          tasks::add);
      int first = client.send(new Tally.Note(1));
      until("the outcome", () -> client.status().pending() == 0);
      int second = client.send(new Tally.Note(2));
      until("the outcome", () -> client.status().pending() == 0);

      assertThat(heard).isEmpty();
      tasks.remove().run();
      assertThat(heard).hasSize(3).containsSubsequence(first, second).contains(List.of(1, 2));
    }
  }

  @Test
  void anExecutorIsGivenEveryKindOfCall() {
    assertThat(QueuedListener.class.getMethods()).noneMatch(Method::isDefault);
  }

  @Test
  void quicWithoutItsModuleSaysWhatIsMissing() {
    assertThatThrownBy(
            () -> TactusClient.connect(GAME, "http://127.0.0.1:1", IN_ROOM, Transport.QUIC))
        .hasMessageContaining("tactus-quic");
  }

  @Test
  void aRefusalIsThrownWithItsReason() {
    try (Host host = Host.onNetty(config -> {})) {
      assertThatThrownBy(() -> TactusClient.join(TallyEngine.EDITED, host.address()))
          .isInstanceOfSatisfying(
              JoinFailure.class,
              failure -> assertThat(failure.reason()).isEqualTo(CloseReason.STALE_RULES));
    }
    assertThatThrownBy(() -> TactusClient.join(GAME, "localhost:8080"))
        .hasMessageContaining("http://localhost:8080");
  }

  @Test
  void aListenerThatThrowsOrClosesHarmsNothing() {
    try (Host host = Host.onNetty(config -> {})) {
      var client = TactusClient.join(GAME, host.address().replace("http", "ws") + "/", IN_ROOM);
      client.addListener(
          new ClientListener<>() {
            private boolean threw;

            @Override
            public void onConfirmed(Tally state) {
              if (!threw) {
                threw = true;
                throw new IllegalStateException("This listener is meant to throw.");
              }
              client.close();
            }
          });
      until("the leave", () -> host.state("room").leaves == 1);
      assertThat(host.state("room").aways).isZero();
    }
  }

  @Test
  void itResumesItsSeatOnAServerThatRestarted(@TempDir Path folder) {
    TactusClient<Tally, Tally.Note> client;
    int port;
    try (RoomStore store = RoomStore.inFolder(folder);
        var server =
            TactusServer.create(config -> config.game(GAME).store(store).port(0)).start()) {
      port = server.port();
      client = TactusClient.join(GAME, server.address(), IN_ROOM);
      client.send(new Tally.Note(1));
    }
    client.send(new Tally.Note(2));
    try (RoomStore store = RoomStore.inFolder(folder);
        var server =
            TactusServer.create(config -> config.game(GAME).store(store).port(port)).start();
        client) {
      until("the resume", () -> client.status().connected() && client.status().pending() == 0);
      assertThat(client.confirmedState().notes).containsExactly(1, 2);
      assertThat(server.lobby().localRooms().get(0).info().players()).isEqualTo(1);
    }
  }

  @Test
  void aTokenSaysWhoJoins() {
    TactusServer server =
        TactusServer.create(
            config ->
                config
                    .game(GAME)
                    .port(0)
                    .authenticator(
                        login ->
                            login.token().equals("open sesame")
                                ? CompletableFuture.completedFuture(new User("42", "Ali"))
                                : CompletableFuture.failedFuture(Refusal.unauthorized("Log in."))));
    try (server) {
      String address = server.start().address();
      assertThatThrownBy(() -> TactusClient.join(GAME, address)).hasMessageEndingWith("Log in.");
      try (var client = TactusClient.join(GAME, address, IN_ROOM.withToken("open sesame"))) {
        assertThat(client.confirmedState().players().get(0).name()).isEqualTo("Ali");
      }
    }
  }

  @Test
  void aProgramDrawsOverTlsAndEndsWhenItsClientCloses(@TempDir Path folder) throws Exception {
    var certificate = Certificate.in(folder);
    List<String> flags =
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-Djavax.net.ssl.trustStore=" + certificate.trustStore(),
            "-Djavax.net.ssl.trustStorePassword=" + Certificate.PASSWORD);
    try (var server =
            TactusServer.create(
                    c -> c.game(GAME).port(0).tls(certificate.chain(), certificate.key()))
                .start();
        Jvm program =
            Jvm.start(folder, flags, Program.class, "https://localhost:" + server.port())) {
      assertThat(program.awaitExit()).isZero();
      assertThat(program.output()).contains("Drew [7]");
    }
  }

  /** Its main thread ends at once. */
  static final class Program {
    private Program() {}

    public static void main(String[] args) {
      var client = TactusClient.join(GAME, args[0], JoinOptions.defaults().withRoom("den"));
      client.send(new Tally.Note(7));
      RenderLoop.start(client, (me, frame) -> draw(frame.current(), client));
    }

    private static void draw(Tally state, TactusClient<?, ?> client) {
      if (!state.notes.isEmpty()) {
        System.out.println("Drew " + state.notes);
        client.close();
      }
    }
  }
}
