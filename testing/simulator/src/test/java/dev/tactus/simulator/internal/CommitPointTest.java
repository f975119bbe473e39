package dev.tactus.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.ClientListener;
import dev.tactus.client.GameClient;
import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.Game;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Referee;
import dev.tactus.room.RefereeContext;
import dev.tactus.room.RoomSettings;
import dev.tactus.room.spi.Order;
import dev.tactus.room.spi.log.Changes;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.simulator.internal.Table.Guest;
import dev.tactus.simulator.internal.Tally.Add;
import dev.tactus.simulator.internal.Tally.Guess;
import dev.tactus.simulator.internal.Tally.Secrets;
import dev.tactus.simulator.internal.Tally.Solved;
import dev.tactus.simulator.internal.Tally.Win;
import dev.tactus.simulator.internal.Tally.Word;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** A tick happens whole or not at all, and nobody hears of it before it is stored. */
class CommitPointTest {
  @Test
  void aRequestWhoseEventTheRulesThrowOnChangesNothing() {
    var rules =
        new Tally.Rules() {
          @Override
          public void handleServerEvent(Tally tally, ServerEvent event) {
            super.handleServerEvent(tally, event);
            if (event instanceof Solved solved && tally.player(solved.player()) == null) {
              throw new IllegalStateException("no such player");
            }
          }
        };
    var referee =
        new Referee<Tally, Secrets>() {
          @Override
          public void onRequest(
              RefereeContext<Tally, Secrets> room, PlayerId sender, Request asked) {
            room.secrets().word += ((Guess) asked).word();
            room.tell(sender, new Word(room.secrets().word));
            room.issue(new Solved(sender));
            if (asked.equals(new Guess("bad"))) {
              room.issue(new Solved(new PlayerId(99)));
            }
          }
        };
    var table =
        new Table(
            HostedGame.of(Tally.game(rules).build())
                .withReferee(Tally_SecretsCodec.INSTANCE, referee),
            new RoomSettings());
    Guest guest = table.join();
    guest.submit(client -> client.request(new Guess("bad")));
    guest.submit(client -> client.request(new Guess("good")));
    table.run(500);

    assertThat(guest.reasons()).containsExactly("The game could not handle that.");
    assertThat(guest.messages).containsExactly(new Word("good"));
    assertThat(guest.shown().scores).containsOnly(Map.entry(guest.id(), 5));
    assertThat(table.world.troubles).hasSize(1);
    table.world.troubles.clear();
    table.world.finish();
  }

  @Test
  void anOrderToARecoveredRoomSucceedsOnlyOnceItIsStored() {
    var table = new Table();
    Guest guest = table.join();
    table.world.crash(100);
    guest.sim.stallMillis(20_000);
    table.run(200);
    table.world.store.stallMillis(500);
    List<Optional<Closed>> told = new ArrayList<>();
    table.world.node.order(
        Order.Issue.of(table.world.hosted.game(), new Solved(guest.id())),
        failure -> told.add(Optional.ofNullable(failure)));
    table.run(400);
    assertThat(told).isEmpty();

    table.run(200);
    assertThat(told).containsExactly(Optional.empty());
    table.world.crash(100);
    table.run(200);
    assertThat(table.server().scores).containsEntry(guest.id(), 5);
    assertThat(table.server().presence).containsExactly("joined 0");
  }

  @Test
  void anOrderThatTheStoreNeverTookFailsAndItsVictimKeepsTheSeat() {
    var table = new Table();
    Guest guest = table.join();
    table.world.store.stallMillis(500);
    List<Closed> told = new ArrayList<>();
    table.world.node.order(new Order.Kick(guest.id()), told::add);
    table.world.replaceNodeAfterMillis(200);
    table.run(5_000);
    assertThat(told).containsExactly(Closed.UNCERTAIN);
    assertThat(guest.status().connected()).isTrue();
    table.world.finish();
  }

  @Test
  @SuppressWarnings("unchecked") // A proxy has no type arguments.
  void aTickIsWrittenOnceEvenIfItsSnapshotCannotBeEncoded() {
    var failing = new AtomicBoolean();
    var codec =
        (StateCodec<Tally>)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {StateCodec.class},
                (proxy, method, arguments) -> {
                  if (method.getName().equals("toBytes") && failing.getAndSet(false)) {
                    throw new IllegalStateException("cannot be encoded");
                  }
                  return method.invoke(TallyCodec.INSTANCE, arguments);
                });
    var table =
        new Table(Game.builder("tally", codec, Tally_MoveCodec.INSTANCE).engine(new Tally.Rules()));
    Guest guest = table.join();
    failing.set(true);
    for (int sent = 0; sent < 1_200; sent++) {
      guest.send(new Add(1));
      table.run(Table.TICK_MILLIS);
    }
    table.run(1_000);
    assertThat(guest.shown().scores).containsEntry(guest.id(), 1_200);
    assertThat(table.world.store.log)
        .filteredOn(write -> write.kind() == RoomWrite.Kind.CHANGES)
        .extracting(CommitPointTest::tickOf)
        .doesNotHaveDuplicates()
        .isSorted();
    assertThat(table.world.troubles).singleElement().asString().contains("cannot be encoded");
    table.world.troubles.clear();
    table.world.finish();
  }

  private static int tickOf(RoomWrite write) {
    return FrameCodec.tickOf(Changes.fromBytes(write.bytes()).frame());
  }

  @Test
  void whatTheRefereeDealsInARematchsTickIsKept() {
    var table = new Table(Tally.refereed(Tally.game()), new RoomSettings());
    Guest guest = table.join();
    guest.send(new Add(100));
    guest.send(new Win());
    guest.submit(GameClient::rematch);
    table.run(1_000);
    List<PrivateMessage> current = new ArrayList<>();
    guest.sim.client.addListener(
        new ClientListener<>() {
          @Override
          public void onMessage(PrivateMessage message) {
            current.add(message);
          }
        });
    assertThat(guest.messages).hasSize(2);
    assertThat(current).containsExactly(guest.messages.get(1));
  }
}
