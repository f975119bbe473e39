package dev.tactus.cli;

import static dev.tactus.server.fixture.Patience.until;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.tactus.client.JoinOptions;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.jvm.TactusClient;
import dev.tactus.server.fixture.Dialer;
import dev.tactus.server.fixture.Host;
import dev.tactus.server.fixture.Jvm;
import dev.tactus.server.fixture.LongLog;
import dev.tactus.server.fixture.Peer;
import dev.tactus.server.fixture.TallyEngine;
import dev.tactus.store.RoomStore;
import dev.tactus.store.internal.sqlite.SqliteArchive;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Execution(ExecutionMode.CONCURRENT)
class ServeTest {
  @TempDir Path folder;

  @Test
  void sigtermSendsClientsAwayAndLeavesTheRoomInTheDataFolder() throws IOException {
    assumeThat(OS.current()).isNotEqualTo(OS.WINDOWS);
    List<String> flags = List.of("-XX:TieredStopAtLevel=1");
    try (Jvm server = Jvm.start(folder, flags, SmallestMain.class, "serve", "--port", "0")) {
      String address = server.awaitOutput("Serving at (\\S+)/\\s");
      Peer peer = Dialer.WEB_SOCKET.open(address, Map.of()).join("kept");
      server.process().destroy();

      assertThat(peer.await(Closed.class).reason().isTemporary()).isTrue();
      server.awaitExit();
      assertThat(server.output())
          .contains("/tally/", "/_console/#token=")
          .doesNotContain("Exception");
    }
    String data = folder.resolve("tactus-data").toString();
    String list = Outcome.of(TallyMain.CLI, Map.of(), "replay", "list", "--data", data).out();
    assertThat(list).contains("kept");
    String match = list.strip().replaceFirst("(?s).*\\s", "");
    String file = folder.resolve("match.tactus").toString();
    assertThat(
            Outcome.of(TallyMain.CLI, Map.of(), "replay", "export", match, file, "--data", data)
                .out())
        .contains("tally/kept");
    assertThat(Outcome.of(TallyMain.CLI, Map.of(), "replay", "verify", file).exitCode()).isZero();
  }

  @Test
  void flagsWinOverTheEnvironmentWhichAlsoSetsAGamesOwnOption() throws InterruptedException {
    Map<String, String> environment =
        Map.of(
            "TACTUS_PORT", "not read",
            "TACTUS_STORE", "memory",
            "TACTUS_FIRST_NOTE", "5",
            "TACTUS_TOKEN", "a-token-of-my-own-choice",
            "TACTUS_LIMIT", "rooms=5,sockets=9",
            "TACTUS_SERVICE_HOST", "10.0.0.1",
            "TACTUS_PORT_80_TCP_ADDR", "10.0.0.1",
            "TACTUS_PROT", "1");
    var output = new StringWriter();
    var writer = new PrintWriter(output, true);
    var serving =
        new Thread(() -> TallyMain.CLI.run(environment, writer, writer, "serve", "--port=0"));
    serving.start();
    try {
      until("the start", () -> output.toString().contains("kept in memory") || !serving.isAlive());
      assertThat(output.toString())
          .contains("TACTUS_PROT is no setting")
          .doesNotContain("my-own", "SERVICE", "TCP");
      String address = output.toString().replaceFirst("(?s).*Serving at (\\S+).*", "$1");
      try (var client = TactusClient.join(TallyEngine.GAME, address, JoinOptions.defaults())) {
        assertThat(client.confirmedState().notes).containsExactly(5);
      }
    } finally {
      serving.interrupt();
      serving.join();
    }
  }

  @ParameterizedTest
  @CsvSource({"--history-mib=1", "--history-days=0"})
  void historyIsKeptOnlyAsFarAsAFlagSays(String flag) throws InterruptedException {
    try (RoomStore store = RoomStore.inFolder(folder)) {
      LongLog.writeNoise(store, 2);
    }
    assertThat(keepsTheBeginning()).isTrue();
    String[] line = {"serve", "--port=0", "--data", folder.toString(), flag};
    var serving = new Thread(() -> Outcome.of(TallyMain.CLI, Map.of(), line));
    serving.start();
    try {
      until("the beginning has expired", () -> !keepsTheBeginning());
    } finally {
      serving.interrupt();
      serving.join();
    }
  }

  private boolean keepsTheBeginning() {
    try (var archive = new SqliteArchive(folder)) {
      return archive.read(1).filter(log -> log.writes().get(0).sequence() == 0).isPresent();
    }
  }

  @Test
  void aPortInUseIsOneLineAndMakesNoFolder() {
    try (Host other = Host.onNetty(config -> {})) {
      String port = Integer.toString(URI.create(other.address()).getPort());
      Path data = folder.resolve("data");
      Outcome outcome =
          Outcome.of(TallyMain.CLI, Map.of(), "serve", "--port", port, "--data", data.toString());
      assertThat(outcome.exitCode()).isEqualTo(1);
      assertThat(outcome.err()).hasLineCount(1).contains("port " + port, "in use");
      assertThat(data).doesNotExist();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "--limit=socket=1, no limit \"socket\"",
    "--limit=rooms=0, rooms must be positive",
    "--store=mysql://db, redis://",
    "--store=postgres://127.0.0.1/games, --advertise",
    "--store=redis://127.0.0.1, --advertise",
    "--history-mib=-1, --history-mib",
    "--history-days=NaN, --history-days",
    "--tls-cert=chain.pem, --tls-key",
    "--advertise=example.com, example.com",
    "--first-note=many, many"
  })
  void aWrongSettingIsOneLineThatNamesIt(String option, String expected) {
    Outcome outcome = Outcome.of("serve --port 0 " + option);
    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.err()).hasLineCount(1).contains(expected);
  }

  @Test
  void everyVariableThatTheContainerFilesSetIsAnOption() throws IOException {
    String files =
        Files.readString(Path.of("../../docs/deployment.md"))
            + Files.readString(
                Path.of(
                    "../../build-tools/archetype/src/main/resources/archetype-resources/Dockerfile"));
    List<String> options =
        Pattern.compile("TACTUS_(\\w+)")
            .matcher(files)
            .results()
            .map(found -> "--" + found.group(1).toLowerCase(Locale.ROOT).replace('_', '-'))
            .toList();

    assertThat(options).contains("--host", "--internal");
    assertThat(Outcome.of(TallyMain.CLI, Map.of(), "serve", "--help").out().split("[\\s=,]+"))
        .containsAll(options);
  }

  @Test
  void thePortThatKubernetesSetsForAServiceCalledTactusIsNoSetting() {
    Map<String, String> environment = Map.of("TACTUS_PORT", "tcp://10.0.0.1:80");
    Outcome outcome = Outcome.of(TallyMain.CLI, environment, "serve", "--tls-cert=chain.pem");
    assertThat(outcome.err()).contains("--tls-key").doesNotContain("TACTUS_PORT");
  }

  @Test
  void aContainerWithNoTemporaryFolderAndAnUnderscoreInItsNameServesAndIsJoined()
      throws IOException {
    Path hosts = Files.writeString(folder.resolve("hosts"), "127.0.0.1 game_server localhost\n");
    List<String> flags =
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-Djdk.net.hosts.file=" + hosts,
            "-Djava.io.tmpdir=" + folder.resolve("missing"));
    String origin = "--origin=http://game_server";
    try (Jvm server = Jvm.start(folder, flags, TallyMain.class, "serve", "--port=0", origin)) {
      String url = "--url=http://game_server:" + server.awaitOutput("Serving at \\S+:(\\d+)/");
      try (Jvm bots =
          Jvm.start(folder, flags, TallyMain.class, "bots", url, "--clients=1", "--seconds=1")) {
        assertThat(bots.awaitExit()).as(bots.output()).isZero();
      }
    }
  }

  @Test
  void aWrongVariableIsNamed() {
    Outcome outcome = Outcome.of(TallyMain.CLI, Map.of("TACTUS_PORT", "eighty"), "serve");
    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err()).contains("TACTUS_PORT", "eighty");
  }

  @Test
  void helpShowsEveryCommandAndAGamesOwnOption() {
    assertThat(Outcome.of("--help").out()).contains("serve", "bots", "replay", "tally");
    assertThat(Outcome.of("serve --help").out()).contains("--first-note", "silenceSeconds");
    assertThat(Outcome.of(TallyMain.CLI, Map.of()).exitCode()).isEqualTo(2);
  }
}
