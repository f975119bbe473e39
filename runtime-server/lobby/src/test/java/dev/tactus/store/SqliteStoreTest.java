package dev.tactus.store;

import static dev.tactus.store.contract.Owner.await;
import static dev.tactus.store.contract.Owner.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.store.contract.Owner;
import dev.tactus.store.contract.RoomStoreContract;
import dev.tactus.store.internal.sqlite.SqliteArchive;
import dev.tactus.store.internal.sqlite.SqliteBackend;
import dev.tactus.store.spi.Backend;
import dev.tactus.store.spi.DamagedRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqliteStoreTest extends RoomStoreContract {
  private static final String SPOIL =
      "SET records = CAST(replace(CAST(records AS TEXT), 'fragile', 'fragilE') AS BLOB)";

  @TempDir Path temporary;

  private Path folder() {
    return temporary.resolve("my data?mode=memory #1");
  }

  @Override
  protected Backend backend() {
    return SqliteBackend.open(folder());
  }

  private Connection connect() throws SQLException {
    return DriverManager.getConnection("jdbc:sqlite:" + folder().resolve("rooms.db").toUri());
  }

  private void tamper(String sql) throws SQLException {
    store.close();
    try (Connection connection = connect();
        Statement statement = connection.createStatement()) {
      statement.executeUpdate(sql);
    }
  }

  @Test
  void aSecondServerIsRefusedButAReaderIsNot() {
    Owner room = new Owner(store, "a").snapshot("s0").change("c1").stored();

    assertThatThrownBy(() -> RoomStore.inFolder(folder())).hasMessageContaining("Another server");
    try (var archive = new SqliteArchive(folder())) {
      assertThat(archive.history()).hasSize(1);
      assertThat(words(archive.read(room.id()).orElseThrow())).containsExactly("s0", "c1");
    }
  }

  @Test
  void aReaderMakesNoStoreWhereThereIsNone() {
    assertThatThrownBy(() -> new SqliteArchive(temporary)).hasMessageContaining("No rooms");
    assertThat(temporary.resolve("rooms.db")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"journal", "chunks"})
  void aDamagedRecordIsReportedAndLeftWhileOtherRoomsLoad(String table) throws SQLException {
    new Owner(store, "hit").snapshot("s0").change("fragile");
    new Owner(store, "spared").snapshot("s0").change("sound");
    Owner healed = new Owner(store, "healed").snapshot("fragile").snapshot("s1");
    if (table.equals("chunks")) {
      reopen(Retention.ON_DISK);
    }
    tamper("UPDATE " + table + " " + SPOIL);

    for (int start = 0; start < 2; start++) {
      reopen(Retention.ON_DISK);
      assertThatThrownBy(() -> new Owner(store, "hit"))
          .hasCauseInstanceOf(DamagedRecord.class)
          .hasMessageContaining("record 1 fails its checksum");
      assertThat(words(new Owner(store, "spared").found())).containsExactly("s0", "sound");
      assertThat(words(new Owner(store, "healed").found())).containsExactly("s1");
      assertThatThrownBy(() -> log(healed)).isInstanceOf(DamagedRecord.class);
    }
    tamper("UPDATE chunks " + SPOIL.replace("'fragile', 'fragilE'", "'fragilE', 'fragile'"));
    reopen(Retention.ON_DISK);
    assertThat(words(new Owner(store, "hit").found())).containsExactly("s0", "fragile");
  }

  @Test
  void aJournalRowSurvivesTheLossOfOneDirectory() throws SQLException {
    new Owner(store, "a").snapshot("s0").change("c1");
    tamper("UPDATE journal SET directory = x'00'");
    reopen(Retention.ON_DISK);

    assertThat(words(new Owner(store, "a").found())).containsExactly("s0", "c1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UPDATE journal SET directory = x'00', spare_directory = x''",
        "UPDATE journal SET records = substr(records, 1, 5)",
        "DELETE FROM chunks"
      })
  void aRoomThatLostItsLastRecordsDoesNotLoadWithoutThem(String damage) throws SQLException {
    new Owner(store, "a").snapshot("s0");
    reopen(Retention.ON_DISK);
    new Owner(store, "a").change("c1");
    tamper(damage);
    reopen(Retention.ON_DISK);

    assertThatThrownBy(() -> new Owner(store, "a")).hasCauseInstanceOf(DamagedRecord.class);
  }

  @Test
  void aLogThatLostASegmentInItsMiddleIsNotRead() throws SQLException {
    Owner room = new Owner(store, "a").snapshot("s0").snapshot("s1").snapshot("s2");
    reopen(Retention.ON_DISK);
    tamper("DELETE FROM segments WHERE id = 2");
    reopen(Retention.ON_DISK);

    assertThatThrownBy(() -> log(room)).hasMessageContaining("record 1 is missing");
  }

  @Test
  void writesWaitWhileTheDatabaseIsLockedAndThenGoOn() throws SQLException {
    Owner room = new Owner(store, "a").snapshot("s0").stored();
    try (Connection other = connect();
        Statement statement = other.createStatement()) {
      statement.execute("BEGIN IMMEDIATE");
      room.change("c1");
      await().until(() -> store.fault().isPresent());
      assertThat(room.hasStoredAll()).isFalse();
    }

    assertThat(words(log(room.change("c2").stored()))).containsExactly("s0", "c1", "c2");
  }

  @Test
  void aBlobGoesOnceNoRoomOfItsTimeIsKept() {
    store.putBlob("game/1", new byte[1]).join();

    await()
        .pollInterval(Duration.ofMillis(10))
        .until(
            () -> {
              reopen(Retention.ON_DISK);
              return store.blob("game/1").join().isEmpty();
            });
  }

  @Test
  void otherFormatsAndOtherFilesAreRefusedAndLeftAlone() throws SQLException, IOException {
    tamper("PRAGMA user_version = 2");
    assertThatThrownBy(this::openStore).hasMessageContaining("in format 2");
    tamper("PRAGMA application_id = 7");
    assertThatThrownBy(this::openStore).hasMessageContaining("not one of Tactus's");

    Path file = Files.writeString(folder().resolve("rooms.db"), "a shopping list".repeat(100));
    assertThatThrownBy(this::openStore).hasMessageContaining("not a database");
    assertThat(file).hasContent("a shopping list".repeat(100));
  }
}
