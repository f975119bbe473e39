package dev.tactus.store.internal.sqlite;

import static dev.tactus.store.contract.Owner.words;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.Retention;
import dev.tactus.store.RoomName;
import dev.tactus.store.RoomStore;
import dev.tactus.store.contract.Owner;
import dev.tactus.store.spi.Batch;
import dev.tactus.store.spi.QueuedStore;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteBackendTest {
  @TempDir Path folder;

  /** A disk that holds nothing but the folder and a number of other bytes. */
  private final class SmallDisk implements Disk {
    volatile long otherBytes;

    @Override
    public long totalBytes() {
      return 40 << 20;
    }

    @Override
    public long freeBytes() {
      long used = Stream.of(folder.toFile().listFiles()).mapToLong(File::length).sum();
      return Math.max(0, totalBytes() - used - otherBytes);
    }
  }

  @Test
  void historyGivesWayBeforeASmallDiskIsFull() {
    var disk = new SmallDisk();
    try (var backend = SqliteBackend.open(folder, disk)) {
      long number = 0;
      for (int room = 1; room <= 100; room++) {
        backend.claim(new RoomName("game", "r" + room), true, "", (id, epoch, log, rest) -> null);
        var write = new RoomWrite(RoomWrite.Kind.SNAPSHOT, 0, 0, new byte[1 << 20]);
        backend.commit(++number, List.of(new Batch(room, 1, List.of(write), Batch.Then.CLOSE)));
        backend.tidy(Retention.ON_DISK);
        assertThat(disk.freeBytes()).isPositive();
      }

      assertThat(backend.history()).hasSizeBetween(15, 35);
      assertThat(backend.read(100)).isPresent();
    }
  }

  @Test
  void aFullDiskIsAFaultEvenWhileNothingIsWritten() {
    var disk = new SmallDisk();
    try (var store = new QueuedStore(SqliteBackend.open(folder, disk), Retention.ON_DISK)) {
      disk.otherBytes = disk.totalBytes();
      Owner.await().until(() -> store.fault().isPresent());
      assertThatThrownBy(() -> new Owner(store, "a")).hasMessageContaining("the disk is full");

      disk.otherBytes = 0;
      Owner.await().until(() -> store.fault().isEmpty());
    }
  }

  @Test
  void aCommitThatFindsTheDiskFullSucceedsOnceHistoryHasExpired() {
    String large = "x".repeat(200_000);
    long roomId;
    try (var store = RoomStore.inFolder(folder)) {
      new Owner(store, "old").snapshot(large.repeat(3)).closeRoom();
      roomId = new Owner(store, "a").snapshot("s0").id();
    }
    var write = new RoomWrite(RoomWrite.Kind.CHANGES, 1, 9, large.getBytes(UTF_8));
    var batches = List.of(new Batch(roomId, 1, List.of(write), Batch.Then.HOLD));

    try (var backend = SqliteBackend.open(folder)) {
      backend.database.execute("VACUUM");
      backend.database.execute("PRAGMA max_page_count = 1");
      assertThatThrownBy(() -> backend.commit(1, batches)).hasMessageContaining("disk is full");
      assertThatThrownBy(() -> backend.commit(1, batches)).hasMessageContaining("disk is full");

      backend.tidy(new Retention(Duration.ZERO, 0));
      backend.commit(1, batches);

      assertThat(words(backend.read(roomId).orElseThrow())).containsExactly("s0", large);
    }
  }
}
