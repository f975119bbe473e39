package dev.tactus.store.contract;

import static dev.tactus.store.contract.Owner.await;
import static dev.tactus.store.contract.Owner.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.room.spi.log.Note;
import dev.tactus.store.Retention;
import dev.tactus.store.RoomStore;
import dev.tactus.store.StoreException;
import dev.tactus.store.internal.sqlite.SqliteArchive;
import dev.tactus.store.spi.Backend;
import dev.tactus.store.spi.Claim;
import dev.tactus.store.spi.ClusterBackend;
import dev.tactus.store.spi.Mail;
import dev.tactus.store.spi.MatchIndex;
import dev.tactus.store.spi.NodeStore;
import dev.tactus.store.spi.QueuedStore;
import dev.tactus.store.spi.Rest;
import dev.tactus.store.spi.RoomArchive;
import dev.tactus.store.spi.StoreCopy;
import dev.tactus.store.spi.StoredNode;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every store does that several nodes share. */
public abstract class ClusterStoreContract extends RoomStoreContract {
  /** An earlier moment, as a replica that lagged would have it. */
  protected interface Past {
    /** Drops every connection, and all that the server was sent since. */
    void comeBack() throws IOException;
  }

  @Override
  protected abstract ClusterBackend backend();

  protected abstract Past remember() throws IOException;

  /** Returns another node, which tells {@code afterCall} the name of each call to its backend. */
  private NodeStore nodeThat(Consumer<String> afterCall) {
    Backend backend = backend();
    return new QueuedStore(
        (Backend)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Backend.class},
                (proxy, method, arguments) -> {
                  Object result = method.invoke(backend, arguments);
                  afterCall.accept(method.getName());
                  return result;
                }),
        Retention.ON_DISK);
  }

  @Test
  void anArchiveReadsAWholeLogBesideItsOwner() {
    Owner room = new Owner(store, "a").snapshot("s0").change("c1").snapshot("s2").stored();

    try (RoomArchive archive = backend()) {
      assertThat(words(archive.read(room.id()).orElseThrow())).containsExactly("s0", "c1", "s2");
      assertThat(archive.history()).hasSize(1);
    }
  }

  @Test
  void nodesSeeEachOtherAndEachOthersRooms() {
    try (NodeStore other = open(Retention.ON_DISK)) {
      Owner theirs = new Owner(other, "a").snapshot("s0").stored();
      other.nodes(Owner.ADDRESS).join();

      assertThat(new Owner(store, "a").claim).isEqualTo(new Claim.Taken(Owner.ADDRESS));
      assertThat(store.nodes("").join()).containsExactly(new StoredNode(Owner.ADDRESS, true));
      theirs.release();
      assertThat(words(new Owner(store, "a").found())).containsExactly("s0");
    }
  }

  @Test
  void aFrozenNodeLosesItsRoomsAndStoresNothingInThemWhenItWakes() {
    var gate = new AtomicReference<>(CompletableFuture.completedFuture(true));
    try (NodeStore stale = nodeThat(call -> gate.get().join())) {
      Owner busy = new Owner(stale, "busy").snapshot("s0").stored();
      Owner asleep = new Owner(stale, "asleep").snapshot("s0").stored();
      Owner untouched = new Owner(stale, "untouched").snapshot("s0").stored();
      gate.set(new CompletableFuture<>());
      await().until(() -> store.list().join().stream().allMatch(room -> room.owner() == null));
      Owner heir = new Owner(store, "busy").change("new").stored();
      new Owner(store, "asleep").release();

      busy.change("stale");
      gate.get().complete(true);

      await().until(() -> busy.isLost() && asleep.isLost());
      assertThat(busy.hasStoredAll()).isFalse();
      assertThat(words(log(heir))).containsExactly("s0", "new");
      assertThat(words(log(untouched.change("c1").stored()))).containsExactly("s0", "c1");
    }
  }

  @Test
  void aCommitWhoseAnswerWasLostIsNotStoredTwice() {
    var commits = new AtomicInteger();
    Consumer<String> loseEveryOtherAnswer =
        call -> {
          if (call.equals("commit") && commits.incrementAndGet() % 2 == 1) {
            throw new StoreException("The answer was lost");
          }
        };
    try (NodeStore unlucky = nodeThat(loseEveryOtherAnswer)) {
      Owner room = new Owner(unlucky, "a").snapshot("s0").stored().change("c1").closeRoom();

      assertThat(room.hasStoredAll()).isTrue();
      assertThat(words(log(room))).containsExactly("s0", "c1");
    }
  }

  @Test
  void roomsWhoseLastWritesTheServerLostGoOnFromANewSnapshot() throws IOException {
    Owner busy = new Owner(store, "busy").snapshot("s0").change("c1").stored();
    Owner asleep = new Owner(store, "asleep").snapshot("s0").stored();
    new Owner(store, "loaded").snapshot("s0").release();
    Past past = remember();
    busy.change("lost").snapshot("lost").change("lost").stored();
    asleep.change("lost").stored();
    Owner loaded = new Owner(store, "loaded").change("lost").stored();
    Owner created = new Owner(store, "created").snapshot("lost").stored();

    past.comeBack();
    busy.change("dropped");
    for (Owner room : List.of(busy, asleep, loaded, created)) {
      room.awaitSnapshotRequest().horizon().snapshot("new").change("on").horizon().stored();
    }

    assertThat(words(log(busy))).containsExactly("s0", "c1", "", "new", "on");
    assertThat(words(log(created))).containsExactly("new", "on");
    reopen(Retention.ON_DISK);
    for (String name : List.of("busy", "asleep", "loaded", "created")) {
      assertThat(words(new Owner(store, name, false).found())).containsExactly("new", "on");
    }
  }

  @Test
  void aRoomThatStopsAsTheServerLosesItsTailKeepsItsLastSnapshotOrIsToldThatItDidNot()
      throws IOException {
    var gate = new AtomicReference<>(CompletableFuture.completedFuture(true));
    try (NodeStore node = nodeThat(call -> gate.get().join())) {
      Owner saved = new Owner(node, "saved").snapshot("s0").stored();
      Owner unsaved = new Owner(node, "unsaved").snapshot("s0").stored();
      Past past = remember();
      saved.change("lost").stored();
      unsaved.change("lost").stored();
      gate.set(new CompletableFuture<>());
      past.comeBack();

      var unused = saved.change("dropped").snapshot("last").lease().release();
      CompletableFuture<Void> ended = unsaved.change("dropped").lease().release();
      gate.get().complete(true);
      ended.join();

      assertThat(words(log(saved.stored()))).containsExactly("s0", "", "last");
      assertThat(unsaved.isLost()).isTrue();
    }
  }

  @Test
  void idsAndEpochsThatTheServerForgotAreNotGivenOutAgain() throws IOException {
    new Owner(store, "old").snapshot("s0").release();
    Past past = remember();
    Owner forgotten = new Owner(store, "forgotten").snapshot("s0").release();
    Owner old = new Owner(store, "old").release();
    store.close();

    past.comeBack();
    store = open(Retention.ON_DISK);

    assertThat(new Owner(store, "new").id()).isGreaterThan(forgotten.id());
    assertThat(new Owner(store, "old").lease().epoch()).isGreaterThan(old.lease().epoch());
  }

  @Test
  void aRoomThatWasClosedAndRemovedWhileItsNodeWasFrozenStaysGone() {
    var gate = new AtomicReference<>(CompletableFuture.completedFuture(true));
    try (NodeStore stale = nodeThat(call -> gate.get().join())) {
      Owner room = new Owner(stale, "a").snapshot("s0").stored();
      gate.set(new CompletableFuture<>());
      reopen(new Retention(Duration.ZERO, 0));
      await().until(() -> store.list().join().get(0).owner() == null);
      new Owner(store, "a").closeRoom();
      await().until(() -> names().isEmpty());

      gate.get().complete(true);

      await().until(room::isLost);
      assertThat(names()).isEmpty();
    }
  }

  @Test
  void notesThatTheServerLostAndThoseOfDroppedWritesGoWithTheNextSnapshot() throws IOException {
    Owner room = new Owner(store, "a").keepingMail().snapshot("s0").stored();
    Past past = remember();
    room.noting(new Note.Letter("lost", "", "")).change("lost").stored();

    past.comeBack();
    room.noting(new Note.Letter("refused", "", "")).change("refused").awaitSnapshotRequest();
    room.noting(new Note.Letter("dropped", "", "")).change("dropped");
    assertThat(Mail.all(store.archive())).isEmpty();
    room.snapshot("new").stored();

    assertThat(Mail.all(store.archive()).map(Mail::id))
        .containsExactly("dropped", "lost", "refused");
  }

  @Test
  void aCopyOfAFolderHasItsRoomsDatesMatchesMailAndFiles(@TempDir Path folder) {
    try (NodeStore old = NodeStore.of(RoomStore.inFolder(folder))) {
      old.putBlob("game/1", new byte[] {7}).join();
      Owner closed =
          new Owner(old, "a").keepingMail().noting(new Note.Began("m", 0)).snapshot("s0");
      IntStream.range(0, 40).forEach(n -> closed.change("x".repeat(10_000)));
      closed.noting(new Note.Letter("l", "", "")).snapshot("s1").closeRoom();
      Owner open = new Owner(old, "a").snapshot("s0").change("c1").horizon();
      open.lease().describe("two players");
      new Owner(old, "dormant").snapshot("s0").rest(10, 200);
    }

    try (var source = new SqliteArchive(folder);
        ClusterBackend target = backend()) {
      assertThat(StoreCopy.run(source, target, (room, damage) -> {})).isEqualTo(3);

      assertThat(store.history().join()).isEqualTo(source.history());
      assertThat(words(target.read(1).orElseThrow()))
          .isEqualTo(words(source.read(1).orElseThrow()));
      assertThat(target.keysOf(1))
          .containsExactlyInAnyOrderElementsOf(source.keysOf(1))
          .isNotEmpty();
      assertThat(target.restOf(3)).contains(new Rest(10, 200));
      assertThat(target.blobKeys()).containsExactly("game/1");
      assertThatThrownBy(() -> StoreCopy.run(source, target, (room, damage) -> {}))
          .hasMessageContaining("holds rooms already");
    }
    assertThat(new MatchIndex(store.archive()).find("m")).isPresent();
    assertThat(Mail.all(store.archive())).hasSize(1);
    Owner open = new Owner(store, "a", false);
    assertThat(open.found().horizon()).isEqualTo(3);
    assertThat(words(log(open.change("c2").stored()))).containsExactly("s0", "c1", "c2");
    assertThat(new Owner(store, "new").id()).isGreaterThan(3);
  }

  @Test
  void aCopyLeavesOutADamagedRoomWholeAndSaysSo(@TempDir Path folder) throws SQLException {
    try (RoomStore old = RoomStore.inFolder(folder)) {
      new Owner(old, "hit").snapshot("x".repeat(200_000)).change("c1").snapshot("s2");
      new Owner(old, "spared").snapshot("s0");
    }
    RoomStore.inFolder(folder).close();
    try (var file = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("rooms.db"));
        var statement = file.createStatement()) {
      statement.execute(
          "UPDATE chunks SET records = x'00' WHERE segment = (SELECT max(id) FROM segments WHERE room = 1)");
    }
    var leftOut = new ArrayList<String>();

    try (var source = new SqliteArchive(folder);
        ClusterBackend target = backend()) {
      StoreCopy.run(source, target, (room, damage) -> leftOut.add(room.name().name()));
    }

    assertThat(leftOut).containsExactly("hit");
    assertThat(names()).containsExactly("spared");
  }
}
