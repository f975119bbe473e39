package dev.tactus.store;

import static dev.tactus.store.contract.Owner.words;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.room.spi.log.RoomWrite.Kind;
import dev.tactus.store.contract.Owner;
import dev.tactus.store.internal.sqlite.SqliteBackend;
import dev.tactus.store.spi.Batch;
import dev.tactus.store.spi.Claim;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a process leaves behind when it dies with its store open. */
class SqliteCrashTest {
  private static final String COPY = "glob:**/rooms.db-wal.damaged-*";

  @TempDir Path live;
  @TempDir Path crashed;

  /** Opens a store and dies. */
  public static void main(String[] arguments) {
    RoomStore.inFolder(Path.of(arguments[0]));
    Runtime.getRuntime().halt(0);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void nothingIsLeftInTheTemporaryFolder(@TempDir Path temporary) throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                System.getProperty("java.class.path"),
                SqliteCrashTest.class.getName(),
                crashed.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), ISO_8859_1);

    assertThat(process.waitFor()).as(output).isZero();
    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  void aSoundWriteAheadLogIsRecoveredInSilenceAlsoOnceItIsReused() throws IOException {
    // Large enough for a checkpoint, so that frames of an earlier use lie behind the end.
    crash("x".repeat(5 << 20), wal -> wal);

    assertThat(recovered()).endsWith("early", "middle", "last");
    assertThat(crashed).isDirectoryNotContaining(COPY);
  }

  @Test
  void aLastCommitThatWasCutShortIsNoDamage() throws IOException {
    crash("s0", wal -> wal.replace("last", "\0\0\0\0"));

    assertThat(recovered()).containsExactly("s0", "early", "middle");
    assertThat(crashed).isDirectoryNotContaining(COPY);
  }

  @Test
  void damageThatCostsLaterCommitsIsReportedAndTheFileKept() throws IOException {
    crash("s0", wal -> wal.replaceFirst("early", "eaRly"));

    assertThat(recovered()).containsExactly("s0");
    assertThat(crashed).isDirectoryContaining(COPY);
  }

  @Test
  void soIsDamageToItsHeader() throws IOException {
    crash("s0", wal -> "?" + wal.substring(1));

    assertThat(recovered()).isEmpty();
    assertThat(crashed).isDirectoryContaining(COPY);
  }

  /** Copies the files of an open store, which is all that killing its process would leave. */
  private void crash(String snapshot, UnaryOperator<String> damage) throws IOException {
    try (var backend = SqliteBackend.open(live)) {
      // Without a store around it, nothing writes between these commits or during the copy.
      backend.claim(
          new RoomName("game", "a"), true, "", (id, epoch, log, rest) -> new Claim.Absent());
      List<String> words = List.of(snapshot, "early", "middle", "last");
      for (int at = 0; at < words.size(); at++) {
        Kind kind = at == 0 ? Kind.SNAPSHOT : Kind.CHANGES;
        var write = new RoomWrite(kind, at, at, words.get(at).getBytes(ISO_8859_1));
        backend.commit(at + 1, List.of(new Batch(1, 1, List.of(write), Batch.Then.HOLD)));
      }
      Files.copy(live.resolve("rooms.db"), crashed.resolve("rooms.db"));
      String wal = Files.readString(live.resolve("rooms.db-wal"), ISO_8859_1);
      Files.writeString(crashed.resolve("rooms.db-wal"), damage.apply(wal), ISO_8859_1);
    }
  }

  private List<String> recovered() {
    try (RoomStore store = RoomStore.inFolder(crashed)) {
      return words(new Owner(store, "a").found());
    }
  }
}
