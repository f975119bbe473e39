package dev.tactus.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.room.HostedGame;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.SeatImage;
import dev.tactus.store.orchard.Grove;
import dev.tactus.store.orchard.GroveCodec;
import dev.tactus.store.orchard.Grove_DiaryCodec;
import dev.tactus.store.orchard.Grove_EchoCodec;
import dev.tactus.store.orchard.Grove_OptionsCodec;
import dev.tactus.store.orchard.Harvest;
import dev.tactus.store.orchard.Orchard;
import dev.tactus.store.orchard.Orchard.Move;
import dev.tactus.store.orchard.OrchardCodec;
import org.junit.jupiter.api.Test;

class ChangedRulesTest {
  private static final HostedGame<Orchard, Move> SAME = Orchard.hosted(Orchard.GAME);
  private static final HostedGame<Orchard, Move> REWORDED = Orchard.hosted(Orchard.game(3, "No."));
  private static final HostedGame<Orchard, Move> FASTER = Orchard.hosted(Orchard.game(9, "No."));

  @Test
  void afterACrashTheSameRulesResumeAtTheHorizonWithSeatsAndSecrets() {
    var room = Harvest.of(12);

    RoomImage image = room.imageUnder(SAME);

    assertThat(image.tick()).isEqualTo(room.log().horizon());
    assertThat(image.hash()).isEqualTo(room.run(30).hashes.get(image.tick()));
    assertThat(image.seats()).extracting(SeatImage::handledThrough).containsExactly(1, 12);
    assertThat(image.referee().secrets()).asString().contains(Harvest.SECRET);
  }

  @Test
  void aSavedRoomOpensUnderAnyRules() {
    var room = Harvest.of(12).stop();

    RoomImage image = room.imageUnder(FASTER);

    assertThat(image.state()).isEqualTo(OrchardCodec.INSTANCE.toBytes(room.state()));
    assertThat(image.rules().fingerprint()).isEqualTo(Fingerprint.of(FASTER.game()));
  }

  @Test
  void stateSecretsOptionsAndMessagesOpenByFieldName() {
    var room = Harvest.of(12).stop();

    RoomImage image = room.imageUnder(Grove.HOSTED);

    Grove grove = GroveCodec.INSTANCE.fromBytes(image.state());
    assertThat(grove.fruit).isEqualTo(room.state().apples).isPositive();
    assertThat(grove.baskets).containsEntry(new PlayerId(1), 12);
    assertThat(grove.season).isEqualTo("spring");
    assertThat(grove.players()).isEqualTo(room.state().players());
    assertThat(Grove_DiaryCodec.INSTANCE.fromBytes(image.referee().secrets()).entry)
        .isEqualTo(Harvest.SECRET);
    assertThat(Grove_OptionsCodec.INSTANCE.fromBytes(image.options()).soil()).isEqualTo("chalk");
    assertThat(Grove_EchoCodec.INSTANCE.fromBytes(image.seats().get(0).messages().get(0)).words())
        .isEqualTo(Harvest.SECRET);
  }

  @Test
  void aFieldThatLooksRenamedIsNotSilentlyLost() {
    assertThatThrownBy(() -> Harvest.of(1).stop().imageUnder(Grove.UNAIDED))
        .isInstanceOf(MalformedData.class)
        .hasMessageContainingAll("room's state", "withMigration", "apples", "fruit");
  }

  @Test
  void otherRulesLoadACrashedRoomIfHashesProveEveryTick() {
    var room = Harvest.of(12).send(0, Move.SLEEP).run(10);

    Orchard loaded = OrchardCodec.INSTANCE.fromBytes(room.imageUnder(REWORDED).state());

    assertThat(loaded.tick()).isEqualTo(room.log().horizon());
    assertThat(loaded.apples).isEqualTo(room.state().apples);
  }

  @Test
  void ticksThatAreUnprovenOrDisprovedKeepTheRoomFromLoading() {
    var room = Harvest.of(12);

    assertThatThrownBy(() -> room.imageUnder(REWORDED))
        .hasMessageContainingAll("no stored hash covers", "SIGTERM", "--restart-from-snapshot");
    assertThatThrownBy(() -> room.imageUnder(FASTER))
        .hasMessageContainingAll("ticks 1 to " + room.log().horizon(), "not give its stored hash");
    assertThatThrownBy(() -> room.imageUnder(Grove.HOSTED))
        .hasMessageContaining("--restart-from-snapshot");
  }

  @Test
  void anExplicitRestartGoesOnFromTheLastProvenTick() {
    var room = Harvest.of(12);

    RoomImage proven = room.imageUnder(REWORDED.withRestartFromSnapshot());
    RoomImage disproved = room.imageUnder(FASTER.withRestartFromSnapshot());

    assertThat(proven.tick()).isBetween(room.state().tick() - 40, room.state().tick());
    assertThat(proven.hash()).isEqualTo(room.hashes.get(proven.tick()));
    assertThat(disproved.tick()).isZero();
    assertThat(disproved.seats()).isEmpty();
    assertThat(disproved.nextPlayer()).isEqualTo(2);
  }

  @Test
  void aRestartLosesNothingWhereNoneIsNeeded() {
    var room = Harvest.of(12);

    assertThat(room.imageUnder(SAME.withRestartFromSnapshot()).toBytes())
        .isEqualTo(room.imageUnder(SAME).toBytes());
  }
}
