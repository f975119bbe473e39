package dev.tactus.cli;

import static dev.tactus.server.fixture.Patience.until;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tactus.server.fixture.Host;
import dev.tactus.server.fixture.TallyEngine;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Execution(ExecutionMode.CONCURRENT)
class BotsTest {
  @AutoClose
  private final Host host = Host.onNetty(config -> config.rooms().hashIntervalMillis(100));

  private String bots(String options) {
    return "bots --url " + host.address() + " --game tally --json " + options;
  }

  @ParameterizedTest
  @ValueSource(strings = {"websocket", "socketio"})
  void botsPlayInTheirRoomsAndConverge(String transport) throws IOException {
    Outcome outcome =
        Outcome.of(bots("--clients 7 --rooms 2 --room pen --seconds 2 --transport " + transport));

    assertThat(outcome.exitCode()).as(outcome.err()).isZero();
    JsonNode report = outcome.json();
    assertThat(report.fieldNames())
        .toIterable()
        .containsExactly(
            "connected",
            "converged",
            "desyncs",
            "lostInputs",
            "confirmedTicks",
            "bytesDownPerClientSecond");
    assertThat(outcome.out())
        .startsWith("{\"connected\":7,\"converged\":7,\"desyncs\":0,\"lostInputs\":0,");
    assertThat(report.get("confirmedTicks").asInt()).isPositive();
    assertThat(host.state("pen-1").joins).isEqualTo(4);
    assertThat(host.state("pen-2").joins).isEqualTo(3);
    assertThat(host.state("pen-1").notes).isNotEmpty();
  }

  @Test
  void botsWhoseRoomIsClosedFail() throws IOException {
    var running = CompletableFuture.supplyAsync(() -> Outcome.of(bots("--room pen --seconds 600")));
    until("play", () -> !host.lobby().localRooms().isEmpty() && !host.state("pen").notes.isEmpty());
    host.lobby().localRooms().get(0).close("Closing time.").join();

    assertThat(running.join().exitCode()).isEqualTo(1);
    assertThat(running.join().json().get("converged").asInt()).isZero();
    assertThat(running.join().err()).contains("Closing time.");
  }

  @Test
  void botsThatDisagreeWithTheServerFail() throws IOException {
    TactusCli broken = TallyMain.of(TallyEngine.GAME, TallyEngine.DESYNC);
    Outcome outcome = Outcome.of(broken, Map.of(), bots("--clients 6 --seconds 1").split(" ", -1));

    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.json().get("desyncs").asInt()).isPositive();
  }

  @Test
  void aServerWithOtherRulesIsAClearFailure() throws IOException {
    Outcome outcome =
        Outcome.of(
            TallyMain.of(TallyEngine.EDITED, 1), Map.of(), bots("--clients 3").split(" ", -1));
    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.err()).hasLineCount(1).contains("another version");
    assertThat(outcome.json().get("connected").asInt()).isZero();
  }

  @Test
  void anAddressWithNoGameBehindItIsAClearFailure() {
    Outcome outcome = Outcome.of("bots --game tally --url " + host.address() + "/elsewhere");
    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.err()).hasLineCount(1).contains("/elsewhere", "404");
  }

  @Test
  void theOnlyGameNeedsNoNaming() {
    assertThat(Outcome.of("bots --clients 61 --rooms 1").err()).contains("A room of tally");
  }

  @Test
  void impossibleRequestsAreNamed() {
    assertThat(Outcome.of(bots("--clients 61 --rooms 1")).err())
        .contains("seats 60", "from 2 to 61");
    assertThat(Outcome.of("bots --game chess").err()).contains("chess", "tally");
  }
}
