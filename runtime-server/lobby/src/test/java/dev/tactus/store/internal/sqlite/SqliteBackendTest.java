package dev.tactus.store.internal.sqlite;

import static dev.tactus.store.contract.Owner.words;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.room.internal.log.RoomWrite;
import dev.tactus.store.Retention;
import dev.tactus.store.RoomStore;
import dev.tactus.store.contract.Owner;
import dev.tactus.store.internal.Batch;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteBackendTest {
  @TempDir Path folder;

  @Test
  void aCommitThatFindsTheDiskFullSucceedsOnceHistoryHasExpired() {
    String large = "x".repeat(200_000);
    long roomId;
    try (var store = RoomStore.inFolder(folder)) {
      new Owner(store, "old").snapshot(large.repeat(3)).closeRoom();
      roomId = new Owner(store, "a").snapshot("s0").id();
    }
    var write = new RoomWrite(RoomWrite.Kind.CHANGES, 1, 9, large.getBytes(UTF_8));
    var batches = List.of(new Batch(roomId, 1, List.of(write), null, Batch.Then.HOLD));

    try (var backend = SqliteBackend.open(folder)) {
      backend.database.execute("VACUUM");
      backend.database.execute("PRAGMA max_page_count = 1");
      assertThatThrownBy(() -> backend.commit(1, batches)).hasMessageContaining("disk is full");
      assertThatThrownBy(() -> backend.commit(1, batches)).hasMessageContaining("disk is full");

      backend.maintain(new Retention(Duration.ZERO, 0));
      backend.commit(1, batches);

      assertThat(words(backend.read(roomId, Long.MAX_VALUE).orElseThrow()))
          .containsExactly("s0", large);
    }
  }
}
