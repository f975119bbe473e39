package dev.tactus.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Engine;
import dev.tactus.engine.Game;
import dev.tactus.replay.Replay;
import dev.tactus.replay.ReplayException;
import dev.tactus.replay.ReplayPlayer;
import dev.tactus.replay.spi.Recording;
import dev.tactus.replay.spi.ReplayFile;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.fixture.RecordedRoom;
import dev.tactus.store.orchard.Grove;
import dev.tactus.store.orchard.Harvest;
import dev.tactus.store.orchard.Orchard;
import dev.tactus.store.orchard.Orchard.Move;
import dev.tactus.store.orchard.OrchardCodec;
import dev.tactus.store.orchard.Orchard_MoveCodec;
import dev.tactus.store.spi.ReplayExport;
import dev.tactus.store.spi.StoredLog;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;

class ReplayExportTest {
  private static final int HEAD_BYTES = 26;

  private static Replay replayOf(RecordedRoom<?, ?> room) {
    return Replay.read(ReplayExport.of(room.log()));
  }

  private static ReplayPlayer<Orchard> playerOf(Replay replay) {
    return new ReplayPlayer<>(Orchard.GAME, replay, replay.parts().get(0));
  }

  @Test
  void aSeekToAnyTickGivesTheStateThatTheRoomHadAndTheOneBefore() {
    var room = Harvest.of(300);
    Replay replay = replayOf(room);
    var player = playerOf(replay);
    int lastTick = replay.parts().get(0).lastTick();

    assertThat(replay.verify(Orchard.GAME)).isGreaterThan(lastTick / 35);
    List<Integer> ticks = new ArrayList<>(List.of(899, 900, 901, 902, 902, 901, lastTick));
    new Random(1).ints(200, 3, lastTick).forEach(ticks::add);
    for (int tick : ticks) {
      player.seek(tick);
      assertThat(OrchardCodec.INSTANCE.hash(player.current())).isEqualTo(room.hashes.get(tick));
      assertThat(OrchardCodec.INSTANCE.hash(player.previous()))
          .isEqualTo(room.hashes.get(tick - 1));
    }
    player.seek(-5);
    assertThat(player.current().tick()).isZero();
  }

  @Test
  void ticksThatAStoreLostEndAPartAndTheNextPlaysOnFromItsSnapshot() {
    var room = Harvest.of(300);
    List<RoomWrite> writes = room.log().writes();
    int snapshot = 1;
    while (writes.get(snapshot).kind() != RoomWrite.Kind.SNAPSHOT) {
      snapshot++;
    }
    var kept = new ArrayList<>(writes.subList(0, snapshot - 10));
    kept.add(new RoomWrite(RoomWrite.Kind.CHANGES, kept.size(), 0, new byte[0]));
    for (RoomWrite later : writes.subList(snapshot, writes.size())) {
      kept.add(new RoomWrite(later.kind(), kept.size(), later.horizon(), later.bytes()));
    }

    Replay replay = Replay.read(ReplayExport.of(new StoredLog(kept, 0)));

    assertThat(replay.parts()).hasSize(2);
    Replay.Part after = replay.parts().get(1);
    assertThat(replay.parts().get(0).lastTick()).isLessThan(after.firstTick());
    assertThat(replay.verify(Orchard.GAME)).isPositive();
    var player = new ReplayPlayer<>(Orchard.GAME, replay, after);
    player.seek(after.lastTick());
    assertThat(OrchardCodec.INSTANCE.hash(player.current()))
        .isEqualTo(room.hashes.get(after.lastTick()));
  }

  @Test
  void playingGivesEachEffectOnceAndSeekingGivesNone() {
    var player = playerOf(replayOf(Harvest.of(200)));
    List<Effect> effects = new ArrayList<>();

    for (int tick = 0; tick < 3000; tick += 7) {
      player.playTo(tick, effects::add);
    }
    player.seek(500);

    assertThat(effects).hasSize(200);
  }

  @Test
  void sleepRematchesCrashesAndDeploysUnderTheSameRulesMakeOnePart() {
    var room = Harvest.of(5).send(0, Move.SLEEP).run(500).send(0, Move.FINISH).run(5);
    room.submit(0, Submit.Kind.REMATCH, new byte[0]).submit(1, Submit.Kind.REMATCH, new byte[0]);
    var hosted = Orchard.hosted(Orchard.GAME);
    var last = room.run(50).recoverUnder(hosted).run(200).stop().recoverUnder(hosted).run(200);

    Replay replay = replayOf(last);

    assertThat(replay.parts()).hasSize(1);
    assertThat(replay.verify(Orchard.GAME)).isGreaterThan(5);
    assertThat(replay.toJson(Orchard.GAME).toString())
        .contains("{type=joined, player=1, name=Bo, bot=false}", "{type=server, event={apples=5}}")
        .contains("{type=input, player=1, input=PICK}", "{type=rematch, state={");
  }

  @Test
  void eachBuildVerifiesItsOwnPartAndNamesTheBuildForAnother() {
    Replay replay = replayOf(Harvest.of(12).stop().recoverUnder(Grove.HOSTED).run(200).stop());

    List<Replay.Part> parts = replay.parts();
    assertThat(parts.get(1).firstTick()).isEqualTo(parts.get(0).lastTick());
    assertThat(replay.verify(Orchard.GAME, parts.get(0))).isPositive();
    assertThat(replay.verify(Grove.GAME, parts.get(1))).isPositive();
    assertThatThrownBy(() -> replay.verify(Grove.GAME))
        .hasMessageContaining("other rules (%016x)", parts.get(0).fingerprint());
  }

  @Test
  void ticksThatARestartDroppedAreLeftOut() {
    var reworded = Orchard.hosted(Orchard.game(3, "No.")).withRestartFromSnapshot();

    Replay replay = replayOf(Harvest.of(12).recoverUnder(reworded).run(200));

    assertThat(replay.parts().get(0).lastTick()).isEqualTo(replay.parts().get(1).firstTick());
    assertThat(replay.verify(Orchard.GAME)).isPositive();
  }

  @Test
  void theReplayOfARoomWhoseRulesThrewThrowsTheSame() {
    var room = Harvest.of(3).send(0, Move.FELL).run(5);

    assertThatThrownBy(() -> replayOf(room).verify(Orchard.GAME))
        .hasMessageContaining("The rules threw at tick " + (room.state().tick() + 1))
        .hasRootCauseMessage("The tree fell");
  }

  @Test
  void noCredentialAccountSecretOrPrivateCodeIsExported() throws IOException {
    StoredLog log = Harvest.of(200, "ROOMCODE", true).stop().log();
    String[] markers = {"credential of", "account of", Harvest.SECRET, "ROOMCODE", "Diary"};
    byte[] file = ReplayExport.of(log);

    byte[] content =
        new InflaterInputStream(new ByteArrayInputStream(file, HEAD_BYTES, file.length))
            .readAllBytes();

    byte[] snapshot = log.writes().get(log.writes().size() - 1).bytes();
    assertThat(new String(snapshot, ISO_8859_1)).contains(markers);
    assertThat(new String(content, ISO_8859_1)).contains("Ada").doesNotContain(markers);
  }

  @Test
  void everyTruncationAndEveryChangedByteIsRefused() {
    byte[] file = ReplayExport.of(Harvest.of(12).log());

    for (int at = 1; at < file.length; at++) {
      byte[] truncated = Arrays.copyOf(file, at);
      byte[] altered = file.clone();
      altered[at] ^= 0x10;
      assertThatThrownBy(() -> Replay.read(truncated)).hasMessageContaining("is truncated");
      assertThatThrownBy(() -> Replay.read(altered)).isInstanceOf(ReplayException.class);
    }
    assertThatThrownBy(() -> Replay.read(Arrays.copyOf(file, file.length + 1)))
        .hasMessageContaining("was altered");
  }

  @Test
  void aForeignFileIsToldApartFromAnotherFormatGameOrBuild() {
    byte[] file = ReplayExport.of(Harvest.of(12).log());
    Replay replay = Replay.read(file);
    var chess =
        Game.builder("chess", OrchardCodec.INSTANCE, Orchard_MoveCodec.INSTANCE)
            .engine(new Engine<>() {})
            .build();
    file[10] = 2;

    assertThatThrownBy(() -> Replay.read(new byte[0])).hasMessageContaining("empty");
    assertThatThrownBy(() -> Replay.read(new byte[99])).hasMessageContaining("not a Tactus replay");
    assertThatThrownBy(() -> Replay.read(file)).hasMessageContaining("in format 2");
    assertThatThrownBy(() -> replay.verify(chess)).hasMessageContaining("of orchard, not of chess");
    assertThatThrownBy(() -> replay.verify(Orchard.game(9, "No.")))
        .hasMessageContainingAll("does not give its recorded hash", "other rules");
    assertThat(replay.verify(Orchard.game(3, "No."))).isPositive();
  }

  @Test
  void aChangeUnderAMendedChecksumFailsAHashOrChangesNoState() {
    Recording recording = ReplayFile.read(ReplayExport.of(Harvest.of(12).stop().log()));
    Recording.Segment first = recording.parts().get(0).segments().get(0);
    int caught = 0;

    for (byte[] bytes : List.of(first.state(), first.frames())) {
      for (int at = 0; at < bytes.length; at++) {
        bytes[at] ^= 1;
        try {
          Replay.read(ReplayFile.write(recording)).verify(Orchard.GAME);
        } catch (ReplayException expected) {
          caught++;
        }
        bytes[at] ^= 1;
      }
    }

    assertThat(caught).isGreaterThan((first.state().length + first.frames().length) * 95 / 100);
  }

  @Test
  void aFileThatWouldUnpackPastTheLimitIsRefusedUnread() {
    var file = ByteBuffer.wrap(ReplayExport.of(Harvest.of(1).log())).order(ByteOrder.LITTLE_ENDIAN);
    file.putInt(HEAD_BYTES - 4, Replay.MAX_BYTES + 1);
    var checksum = new CRC32();
    checksum.update(file.slice(HEAD_BYTES - 4, file.limit() - HEAD_BYTES + 4));
    file.putInt(HEAD_BYTES - 8, (int) checksum.getValue());

    assertThatThrownBy(() -> Replay.read(file.array())).hasMessageContaining("limit of 128 MiB");
  }

  @Test
  void aSmallFileCannotAskForBillionsOfTicks() {
    Recording.Part part = ReplayFile.read(ReplayExport.of(Harvest.of(1).log())).parts().get(0);
    var endless = new Recording.Part(part.rules(), part.segments(), Integer.MAX_VALUE - 1);
    Replay replay = Replay.read(ReplayFile.write(new Recording("orchard", "", List.of(endless))));

    assertThatThrownBy(() -> replay.verify(Orchard.GAME)).hasMessageContaining("a million ticks");
  }
}
