package dev.tactus.lan.internal;

import static dev.tactus.lan.fixture.LedgerEngine.GAME;
import static dev.tactus.lan.fixture.LedgerEngine.HOSTED;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.client.GameClient;
import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.engine.PlayerId;
import dev.tactus.jvm.JoinFailure;
import dev.tactus.jvm.TactusClient;
import dev.tactus.lan.fixture.Ledger;
import dev.tactus.lan.fixture.LedgerEngine.Add;
import dev.tactus.lan.fixture.LedgerEngine.Swap;
import dev.tactus.lobby.Refusal;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Desktops on the loopback address, which are told of each other and send no multicast. */
class HandOverTest {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  private static final JoinOptions GUEST = JoinOptions.defaults();
  private static final ConditionFactory EVENTUALLY =
      Awaitility.await().pollInterval(Duration.ofMillis(20)).atMost(Duration.ofSeconds(40));

  private final Deque<Runnable> closers = new ArrayDeque<>();
  private final Member<Ledger, Add> host = own(Member.host(LOOPBACK, HOSTED, "Ada's ⚽", GUEST));

  @AfterEach
  void closeAll() {
    closers.forEach(Runnable::run);
  }

  @Test
  void aHandOverThereAndBackLosesNoInputAndKeepsTheRefereesSecret() {
    Member<Ledger, Add> second = join(GUEST, 1);
    Member<Ledger, Add> third = join(GUEST, 2);
    host.client().request(new Swap("seven c"));
    numbers(third.client(), 1);

    var moved = host.handOver(second.client().status().player());
    IntStream.range(0, 50).forEach(number -> third.client().send(new Add(100 + number)));
    moved.join();
    assertThat(List.of(host.isHost(), second.isHost())).containsExactly(false, true);
    awaitFollowers(second, 2);
    second.handOver(host.client().status().player()).join();
    third.client().request(new Swap(""));

    for (Member<Ledger, Add> member : List.of(host, second, third)) {
      List<Integer> numbers = numbers(member.client(), 52);
      assertThat(numbers.subList(1, 51)).isEqualTo(IntStream.range(100, 150).boxed().toList());
      assertThat(numbers).hasSize(52).endsWith(7);
      assertThat(member.client().confirmedState().rewinds).isZero();
      EVENTUALLY.until(() -> member.epoch() == 2);
    }
  }

  @Test
  void aHostWhoLeavesHandsOverAndAPlainClientFollowsUntilTheLastDesktopGoes() {
    Member<Ledger, Add> heir = join(GUEST, 1);
    var phone =
        TactusClient.join(GAME, status(host).self().gameAddress(), GUEST.withRoom("Ada's ⚽"));
    closers.push(phone::close);

    host.close();
    assertThat(heir.isHost()).isTrue();
    phone.send(new Add(1));
    assertThat(numbers(heir.client(), 1)).containsExactly(1);
    assertThat(heir.client().confirmedState().players()).hasSize(2);
    assertThat(heir.pageAddress())
        .isEqualTo(status(heir).self().gameAddress() + "/ledger/?room=Ada%27s+%E2%9A%BD");

    heir.close();
    EVENTUALLY.until(() -> phone.status().closeReason() == CloseReason.ROOM_CLOSED);
  }

  @Test
  void onlyAPlayerLearnsOfTheSeatsAndNobodyOfTheSecrets() {
    String secret = "MARKER-of-a-seat-0123456789";
    Member<Ledger, Add> second = join(GUEST.withSecret(secret), 1);
    host.client().request(new Swap("MARKER"));
    numbers(host.client(), 1);
    join(GUEST, 2);

    Peer peer = status(second).self();
    Status told = ask(host, new Query(secret, peer.contactPort(), peer.gamePort(), 0));
    assertThat(told.image().seats()).hasSize(3);
    assertThat(new String(told.toBytes(), ISO_8859_1)).contains("Ada").doesNotContain("MARKER");
    assertThat(ask(host, new Query("a guess", 1, 1, 0)).image()).isNull();
    assertThat(status(host).peers()).hasSize(2);
  }

  @Test
  void whatCannotBeDoneSaysWhyAndLeavesTheGameAlone() {
    Member<Ledger, Add> second = join(GUEST, 1);
    assertThatThrownBy(() -> host.handOver(new PlayerId(9)).join())
        .hasMessageContaining("not another desktop");
    assertThatThrownBy(() -> second.handOver(new PlayerId(0)).join())
        .hasMessageContaining("Only the host");
    assertThatThrownBy(() -> Member.host(LOOPBACK, HOSTED, "x".repeat(65), GUEST))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("64");
    String address = status(host).self().gameAddress();
    assertThatThrownBy(() -> TactusClient.join(GAME, address, GUEST.withRoom("another")))
        .isInstanceOf(JoinFailure.class)
        .hasMessageContaining("no such room");
    assertThat(host.isHost()).isTrue();
  }

  private Member<Ledger, Add> join(JoinOptions options, int followers) {
    Member<Ledger, Add> member = own(Member.join(LOOPBACK, HOSTED, host.contact(), options));
    awaitFollowers(host, followers);
    return member;
  }

  private Member<Ledger, Add> own(Member<Ledger, Add> member) {
    closers.push(member::close);
    return member;
  }

  private static void awaitFollowers(Member<?, ?> host, int count) {
    EVENTUALLY.until(() -> status(host).followers() == count);
  }

  private static Status status(Member<?, ?> member) {
    return ask(member, Query.ANONYMOUS);
  }

  private static Status ask(Member<?, ?> member, Query query) {
    return Contact.ask(member.contact(), query, Duration.ofSeconds(20)).orElseThrow();
  }

  private static List<Integer> numbers(GameClient<Ledger, Add> client, int count) {
    return EVENTUALLY.until(() -> client.confirmedState().numbers, it -> it.size() >= count);
  }
}
