package dev.tactus.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.engine.PlayerId;
import dev.tactus.replay.Replay;
import dev.tactus.replay.ReplayPlayer;
import dev.tactus.room.spi.log.Recovery;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.SeatImage;
import dev.tactus.store.contract.Owner;
import dev.tactus.store.orchard.Grove;
import dev.tactus.store.orchard.GroveCodec;
import dev.tactus.store.orchard.Harvest;
import dev.tactus.store.orchard.Orchard;
import dev.tactus.store.orchard.OrchardCodec;
import dev.tactus.store.spi.NodeStore;
import dev.tactus.store.spi.StoredLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Opens files as users have them. If this fails, their rooms and replays are stranded: give the
 * change a new format and keep reading this one. {@link FormatFixtures} wrote the files.
 */
class FormatOneTest {
  private static final Path FILES = Path.of("src/test/resources/format-1");
  private static final PlayerId BO = new PlayerId(1);

  private RoomStore store;

  @BeforeEach
  void openACopy(@TempDir Path folder) throws IOException {
    Files.copy(FILES.resolve("rooms.db"), folder.resolve("rooms.db"));
    store = RoomStore.inFolder(folder, new Retention(Duration.ofDays(99_999), Long.MAX_VALUE));
  }

  @AfterEach
  void closeStore() {
    store.close();
  }

  @Test
  void aCrashedRoomRecoversUnderTheSameFingerprint() {
    StoredLog log = new Owner(store, "crashed", false).found();
    long fingerprint = RoomImage.fromBytes(log.writes().get(0).bytes()).rules().fingerprint();

    RoomImage image =
        Recovery.rebuild(Orchard.hosted(Orchard.GAME), fingerprint, log.writes(), log.horizon());

    assertThat(log.writes()).hasSizeGreaterThan(1);
    assertThat(OrchardCodec.INSTANCE.fromBytes(image.state()).baskets).containsEntry(BO, 100);
    assertThat(image.seats()).extracting(SeatImage::handledThrough).containsExactly(1, 100);
    assertThat(image.seats().get(0).credential()).isEqualTo("credential of Ada");
    assertThat(image.referee().secrets()).asString().contains(Harvest.SECRET);
  }

  @Test
  void aSavedRoomOpensUnderLaterRules() {
    StoredLog log = new Owner(store, "saved", false).found();

    RoomImage image = Recovery.rebuild(Grove.HOSTED, 1, log.writes(), log.horizon());

    assertThat(GroveCodec.INSTANCE.fromBytes(image.state()).baskets).containsEntry(BO, 12);
  }

  @Test
  void everyRoomExportsAndBlobsAreRead() {
    assertThat(store.history().join())
        .hasSize(3)
        .extracting(room -> Replay.read(store.replay(room.id()).join().orElseThrow()))
        .allSatisfy(replay -> assertThat(replay.verify(Orchard.GAME)).isPositive());
    assertThat(NodeStore.of(store).blob("orchard/module").join().orElseThrow())
        .containsExactly(1, 2, 3);
  }

  @Test
  void theReplayVerifiesAndPlays() throws IOException {
    Replay replay = Replay.read(Files.readAllBytes(FILES.resolve("orchard.tactus")));
    var player = new ReplayPlayer<>(Orchard.GAME, replay, replay.parts().get(0));

    player.seek(1053);

    assertThat(replay.verify(Orchard.GAME)).isGreaterThan(30);
    assertThat(player.current().baskets).containsEntry(BO, 100);
  }
}
