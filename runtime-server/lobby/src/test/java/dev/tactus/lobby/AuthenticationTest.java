package dev.tactus.lobby;

import static dev.tactus.lobby.fixture.Patience.eventually;
import static dev.tactus.lobby.fixture.TallyEngine.TALLY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.core.Seating;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.lobby.fixture.Hellos;
import dev.tactus.lobby.fixture.Log;
import dev.tactus.lobby.fixture.Network;
import dev.tactus.lobby.fixture.TallyEngine.Add;
import dev.tactus.lobby.fixture.TestConfig;
import dev.tactus.lobby.fixture.TestNode;
import dev.tactus.lobby.fixture.TestPlayer;
import dev.tactus.lobby.fixture.Wire;
import java.net.InetAddress;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AuthenticationTest {
  @RegisterExtension final Network network = new Network();
  @RegisterExtension final Log log = new Log();
  private final Accounts accounts = new Accounts();

  private static final class Accounts {
    CompletableFuture<Optional<User>> find(String session) {
      return CompletableFuture.supplyAsync(
          () -> Optional.of(new User(session, "Dr " + session)).filter(it -> !session.isEmpty()));
    }
  }

  private void requireAccount(TestConfig config) {
    config.authenticator(
        login ->
            accounts
                .find(login.caller().cookie("session").orElse(login.token()))
                .thenApply(user -> user.orElseThrow(() -> Refusal.unauthorized("Sign in first."))));
  }

  @Test
  void aTokenOrACookieBecomesAUserWhoseNameOthersSee() {
    TestNode node = network.start(this::requireAccount);
    var caller = new Caller(InetAddress.getLoopbackAddress(), Map.of(), Map.of("session", "No"));
    new Wire(node, caller).say(Hellos.to("den")).welcome();
    TestPlayer player = network.join(TALLY, JoinOptions.defaults().withRoom("den").withToken("Oz"));
    assertThat(player.sees(it -> true).players())
        .extracting(it -> it.name())
        .containsExactly("Dr No", "Dr Oz");
  }

  @Test
  void aStrangerGetsTheReasonAndNothingElse() {
    TestNode node = network.start(this::requireAccount);
    Wire wire = new Wire(node).say(Hellos.to("den"));
    wire.farewell();
    assertThat(wire.received())
        .containsExactly(new Closed(CloseReason.UNAUTHORIZED, "Sign in first."));
    assertThat(node.lobby.localRooms()).isEmpty();
    assertThatThrownBy(() -> node.lobby.authorize("tally", "", Wire.LOCAL).join())
        .hasRootCauseInstanceOf(Refusal.class)
        .hasRootCauseMessage("Sign in first.");
    assertThat(node.lobby.authorize("tally", "Oz", Wire.LOCAL).join().id()).isEqualTo("Oz");
  }

  @Test
  void aStolenSecretIsNoUseToAnotherUser() {
    TestNode node = network.start(this::requireAccount);
    var hello = new Hellos(TALLY, Seating.joinOrCreate("den"));
    hello.token = "owner";
    new Wire(node).say(hello.build()).welcome();
    hello.token = "thief";
    hello.resuming = true;
    assertThat(new Wire(node).say(hello.build()).farewell().reason())
        .isEqualTo(CloseReason.SEAT_EXPIRED);
  }

  @Test
  void aHookThatFailsIsLoggedAndItsMessageStaysOnTheServer() {
    Authenticator broken =
        login -> {
          throw new IllegalStateException("password of the database");
        };
    TestNode node = network.start(it -> it.authenticator(broken));
    Closed closed = new Wire(node).say(Hellos.to("den")).farewell();
    assertThat(closed.reason()).isEqualTo(CloseReason.TRY_AGAIN);
    assertThat(closed.detail()).doesNotContain("password");
    assertThat(log.text()).contains("password of the database");
  }

  @Test
  void aHookThatBlocksHoldsUpNobodyElseAndItsClientCannotPileUpMessages() {
    var released = new CompletableFuture<User>();
    Authenticator blocking =
        login ->
            CompletableFuture.completedFuture(
                login.name().equals("Ada") ? released.join() : User.guest("Bo"));
    TestNode node = network.start(it -> it.authenticator(blocking));
    Wire waiting = new Wire(node).say(Hellos.to("den"));
    TestPlayer other = network.join("den").seated();
    other.send(new Add(1));
    other.seesNumbers(1);
    assertThat(waiting.received()).isEmpty();

    assertThat(waiting.say(new byte[5000]).farewell().reason()).isEqualTo(CloseReason.LIMIT);
    released.complete(User.guest("Ada"));
    other.send(new Add(2));
    assertThat(other.sees(it -> it.numbers.size() == 2).players()).hasSize(1);
    eventually().until(() -> node.gauge("tactus.connections") == 1);
  }
}
