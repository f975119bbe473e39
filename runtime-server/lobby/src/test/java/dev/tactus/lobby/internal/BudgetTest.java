package dev.tactus.lobby.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.lobby.spi.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BudgetTest {
  private static final int MIB = 1 << 20;
  private static final long SECOND_NANOS = 1_000_000_000L;

  private final Budget budget = new Budget(64 * MIB, 0);

  /** Takes all that an address gets, and returns how many MiB that is. */
  private static int fill(Budget.Holding holding) {
    int pieces = 0;
    while (holding.tryHold(MIB / 16)) {
      pieces++;
    }
    return Math.round(pieces / 16f);
  }

  @Test
  void eachAddressLeavesAsMuchFreeAsItTakes() {
    assertThat(Stream.of("a", "b", "c").map(address -> fill(budget.open(address, 0))))
        .containsExactly(32, 16, 8);
    assertThat(budget.tryOpen("a", 0)).isNull();
    assertThat(budget.tryOpen("d", MIB)).isNotNull();
  }

  @Test
  void aFixedShareReplacesThat() {
    var fixed = new Budget(64 * MIB, 48 * MIB);
    assertThat(Stream.of("a", "b").map(address -> fill(fixed.open(address, 0))))
        .containsExactly(48, 16);
  }

  @Test
  void oneLargePieceMayPassTheShareButNeverTakesAll() {
    Budget.Holding joiner = budget.open("a", 0);
    assertThat(joiner.tryHold(50 * MIB)).isFalse();
    assertThat(joiner.tryHold(40 * MIB)).isTrue();
    assertThat(joiner.tryHold(1)).isFalse();
  }

  @Test
  void whatIsPrepaidIsThereWhenOthersHaveTakenEverything() {
    Budget.Holding honest = budget.open("a", 0);
    budget.open("a", 64 * MIB).tryLog(64 * MIB, 0);

    assertThat(honest.tryHold(Budget.PREPAID_BYTES)).isTrue();
    assertThat(honest.tryHold(1)).isFalse();
    for (int input = 0; input < 600; input++) {
      assertThat(honest.tryLog(8, input * SECOND_NANOS / 60)).isTrue();
    }
  }

  @Test
  void anAddressLogsAtABoundedRateHoweverManySocketsItHas() {
    List<Budget.Holding> sockets = Stream.generate(() -> budget.open("a", 0)).limit(96).toList();
    long loggedBytes = 0;
    for (long nanos = 0; nanos < 10 * SECOND_NANOS; nanos += SECOND_NANOS / 30) {
      for (Budget.Holding socket : sockets) {
        loggedBytes += socket.tryLog(16_000, nanos) ? 16_000 : 0;
      }
    }
    assertThat(loggedBytes).isBetween(5L * MIB, 6L * MIB);
    assertThat(budget.open("b", 0).tryLog(16_000, 10 * SECOND_NANOS)).isTrue();
  }

  @Test
  void othersUseAloneNeverOverdrawsAnAddressThatHoldsLittle() {
    Budget.Holding room = budget.open("school", 10 * MIB);
    List<Budget.Holding> others = new ArrayList<>();
    while (others.size() < 30) {
      others.add(budget.open("other " + others.size(), 0));
    }
    others.forEach(BudgetTest::fill);
    assertThat(room.isOverdrawn()).isFalse();
    room.adjust(7 * MIB);
    assertThat(room.isOverdrawn()).isTrue();
  }

  @Test
  void closingGivesBackEverythingOnceWhateverFollows() {
    Budget.Holding socket = budget.open(Budget.PROXIES, 100);
    socket.adjust(40 * MIB);
    socket.moveTo("a");
    assertThat(budget.tryOpen("a", 0)).isNull();

    socket.close();
    socket.adjust(-MIB);
    socket.moveTo("b");
    socket.close();
    assertThat(budget.heldBytes()).isZero();
  }
}
