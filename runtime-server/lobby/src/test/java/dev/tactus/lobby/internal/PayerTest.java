package dev.tactus.lobby.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PayerTest {
  private final List<String> charged = new ArrayList<>();
  private final Payer payer = new Payer(charged::add);

  @Test
  void theFirstToEnterPaysWhilePlayersSendAlike() {
    List<String> players = List.of("host", "second", "third");
    players.forEach(payer::entered);
    for (int message = 0; message < 100_000; message++) {
      payer.sent(players.get(message % 3), 20 + message % 7);
    }

    assertThat(charged).containsExactly("host");
  }

  @Test
  void aGuestWhoFloodsTheRoomPaysForIt() {
    payer.entered("host");
    for (int message = 0; message < 1000; message++) {
      payer.sent("host", 20);
      payer.sent("guest", 256);
    }

    assertThat(charged).containsExactly("host", "guest");
  }
}
