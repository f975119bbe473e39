package dev.tactus.lan.internal;

import static dev.tactus.lan.fixture.LedgerEngine.GAME;
import static dev.tactus.lan.fixture.LedgerEngine.HOSTED;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tactus.client.Acceptance;
import dev.tactus.client.ClientListener;
import dev.tactus.client.JoinOptions;
import dev.tactus.jvm.TactusClient;
import dev.tactus.lan.fixture.Ledger;
import dev.tactus.lan.fixture.LedgerEngine.Add;
import dev.tactus.lobby.spi.Portable;
import dev.tactus.room.spi.log.RoomImage;
import java.net.InetAddress;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two hosts of one game, between which the test moves a player as a split and its end would. */
class SplitTest {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  @AutoClose private final Venue winner = new Venue(LOOPBACK, HOSTED, "split");
  @AutoClose private final Venue loser = new Venue(LOOPBACK, HOSTED, "split");

  /** An epoch of 0 stands for the first host. In a split three ways, any two may meet. */
  @ParameterizedTest
  @CsvSource({"0, 1", "1, 1", "2, 1", "1, 2"})
  void anInputThatWasOnItsWayToTheLosingHostIsAppliedByTheWinner(int winning, int losing) {
    Portable first = winner.create(null);
    try (var client =
        TactusClient.join(GAME, address(winner), JoinOptions.defaults().withRoom("split"))) {
      if (winning > 0) {
        RoomImage taken = takeOver(first, client, winning, 1);
        move(first, winner, winner);
        first = winner.resume(taken);
        awaitArrival(first);
      }
      client.send(new Add(1));
      client.send(new Add(2));
      await().atMost(60, SECONDS).until(() -> client.confirmedState().numbers.size() == 2);
      Portable rival = loser.resume(takeOver(first, client, losing, 2));
      RoomImage kept = move(first, winner, loser);
      var sent = new AtomicBoolean();
      var accepted = new AtomicBoolean();
      awaitArrival(rival);

      client.addListener(
          new ClientListener<>() {
            @Override
            public void onConfirmed(Ledger state) {
              // While this runs, the client cannot learn that its host has stopped.
              if (state.rewinds == 1 && !sent.getAndSet(true)) {
                winner.resume(kept);
                move(rival, loser, winner);
                client.send(new Add(3));
              }
            }

            @Override
            public void onAccepted(Acceptance acceptance) {
              accepted.set(true);
            }
          });
      rival.announceRewind().join();

      await().atMost(60, SECONDS).until(accepted::get);
      assertThat(client.confirmedState().numbers).containsExactly(1, 2, 3);
    }
  }

  private static RoomImage takeOver(
      Portable room, TactusClient<Ledger, Add> client, int epoch, int host) {
    RoomImage outline = Images.outline(room.image().join());
    return Images.around(outline, epoch, host, GAME.stateCodec(), client.confirmedState());
  }

  /** The client's first ping shows that it has arrived. */
  private static void awaitArrival(Portable room) {
    await()
        .atMost(60, SECONDS)
        .until(() -> room.image().join().seats().get(0).refusals().isEmpty());
  }

  private static RoomImage move(Portable room, Venue from, Venue to) {
    from.store.hostAt(address(to));
    return room.moveTo(address(to)).join();
  }

  private static String address(Venue venue) {
    return Peer.uri(LOOPBACK.getHostAddress(), venue.port()).toString();
  }
}
