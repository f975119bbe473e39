package dev.tactus.store.contract;

import static dev.tactus.store.contract.Owner.await;
import static dev.tactus.store.contract.Owner.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.Retention;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.spi.Backend;
import dev.tactus.store.spi.Claim;
import dev.tactus.store.spi.LogPages;
import dev.tactus.store.spi.NodeStore;
import dev.tactus.store.spi.QueuedStore;
import dev.tactus.store.spi.StoredLog;
import dev.tactus.store.spi.StoredNode;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What every store does. */
public abstract class RoomStoreContract extends IndexContract {

  /** Opens a backend on this test's data, which outlive it. */
  protected abstract Backend backend();

  protected NodeStore open(Retention retention) {
    return new QueuedStore(backend(), retention);
  }

  @BeforeEach
  protected void openStore() {
    store = open(Retention.ON_DISK);
  }

  @AfterEach
  protected void closeStore() {
    store.close();
  }

  @Override
  protected void reopen(Retention retention) {
    store.close();
    store = open(retention);
  }

  protected StoredLog log(Owner room) {
    return store.archive().read(room.id()).orElseThrow();
  }

  @Test
  void aRoomExistsOnlyOnceItIsCreated() {
    assertThat(new Owner(store, "a", false).claim).isEqualTo(new Claim.Absent());
    assertThat(new Owner(store, "a").found().writes()).isEmpty();
    assertThat(new Owner(store, "a").claim).isEqualTo(new Claim.Taken(Owner.ADDRESS));
    assertThat(store.archive().read(404)).isEmpty();
  }

  @Test
  void theNextOwnerGetsTheLastSnapshotWhatFollowsAndTheHorizon() {
    Owner first = new Owner(store, "a").snapshot("s0").change("c1").horizon().snapshot("s2");
    first.stored().horizon().stored().change("c3").horizon().horizon().release();

    var second = new Owner(store, "a", false);

    assertThat(words(second.found())).containsExactly("s2", "c3");
    assertThat(second.found().horizon()).isEqualTo(8);
    assertThat(second.found().nextSequence()).isEqualTo(4);
    assertThat(second.id()).isEqualTo(first.id());
    assertThat(second.lease().epoch()).isGreaterThan(first.lease().epoch());
    assertThat(words(log(second.change("c4").stored())))
        .containsExactly("s0", "c1", "s2", "c3", "c4");
  }

  @Test
  void aClaimFindsTheReleaseThatWasQueuedBeforeIt() {
    Owner room = new Owner(store, "a").snapshot("s");
    for (int round = 1; round <= 20; round++) {
      var unused = room.change("c").lease().release();
      room = new Owner(store, "a");
      assertThat(room.found().writes()).hasSize(1 + round);
    }
  }

  @Test
  void aRoomThatNobodyHasCanBeClosedByItsName() {
    Owner room = new Owner(store, "a").snapshot("s0").change("c1").stored();
    var name = new RoomName("game", "a");
    assertThat(store.closeRoom(name).join()).isFalse();
    room.release();
    assertThat(store.closeRoom(name).join()).isTrue();
    assertThat(store.closeRoom(name).join()).isFalse();
    assertThat(words(log(room))).containsExactly("s0", "c1");
  }

  @Test
  void aLeaseThatHasEndedWritesNothing() {
    Owner former = new Owner(store, "a").snapshot("s0").release();
    Owner current = new Owner(store, "a");

    former.change("stale");

    assertThat(words(log(current.change("c1").stored()))).containsExactly("s0", "c1");
  }

  @Test
  void aWriteOutOfSequenceIsRefused() {
    var room = new Owner(store, "a");
    assertThatThrownBy(() -> room.change("c0")).hasMessageContaining("begin with a snapshot");
    var skipping = new RoomWrite(RoomWrite.Kind.SNAPSHOT, 5, 0, new byte[1]);
    assertThatThrownBy(() -> room.lease().append(skipping)).hasMessageContaining("out of sequence");
  }

  @Test
  void closingTheStoreSavesWhatWasQueuedAndFreesItsRooms() {
    new Owner(store, "a").snapshot("s0").change("c1").lease().describe("two players");

    reopen(Retention.ON_DISK);

    StoredRoom listed = store.list().join().get(0);
    assertThat(listed.owner()).isNull();
    assertThat(listed.listing()).isEqualTo("two players");
    assertThat(words(new Owner(store, "a", false).found())).containsExactly("s0", "c1");
  }

  @Test
  void aClosedRoomGivesUpItsNameAndKeepsItsLog() {
    Owner closed = new Owner(store, "a").snapshot("old").change("end").closeRoom();
    Owner open = new Owner(store, "a");

    assertThat(open.found().writes()).isEmpty();
    assertThat(words(log(closed))).containsExactly("old", "end");
    assertThat(store.list().join()).extracting(StoredRoom::id).containsExactly(open.id());
    List<StoredRoom> history = store.history().join();
    assertThat(history).extracting(StoredRoom::owner).containsExactly(null, Owner.ADDRESS);
    assertThat(history).extracting(it -> it.closedAt() != null).containsExactly(true, false);
  }

  @Test
  void namesAndListingsAreOnlyText() {
    String text = "é🎲 '; DROP TABLE rooms; -- */\r\n%s";
    Owner room = new Owner(store, text);
    room.lease().describe(text);
    room.snapshot("").stored();

    StoredRoom listed = store.list().join().get(0);
    assertThat(listed.name()).isEqualTo(new RoomName("game", text));
    assertThat(listed.listing()).isEqualTo(text);
  }

  @Test
  void roomsThatWriteAtOnceKeepTheirOwnOrder() {
    List<Owner> rooms = IntStream.range(0, 20).mapToObj(n -> new Owner(store, "r" + n)).toList();
    String large = "x".repeat(300_000);
    rooms.parallelStream()
        .forEach(
            room -> {
              room.snapshot(large);
              IntStream.range(0, 300).forEach(n -> room.change(room.id() + ":" + n).horizon());
            });

    for (Owner room : rooms) {
      List<String> found = words(log(room.stored()));
      assertThat(found.get(0)).isEqualTo(large);
      assertThat(found.subList(1, found.size()))
          .isEqualTo(IntStream.range(0, 300).mapToObj(n -> room.id() + ":" + n).toList());
    }
  }

  @Test
  void oldHistoryExpiresButNeverWhatAnOpenRoomNeeds() {
    Owner closed = new Owner(store, "closed").snapshot("s0").snapshot("s1").closeRoom();
    new Owner(store, "never used").closeRoom();
    Owner open = new Owner(store, "open").snapshot("s0").change("c1").snapshot("s2").change("c3");

    reopen(new Retention(Duration.ZERO, Long.MAX_VALUE));

    await().ignoreExceptions().until(() -> words(log(open)).equals(List.of("s2", "c3")));
    assertThat(store.history().join()).extracting(StoredRoom::id).containsExactly(open.id());
    assertThat(store.archive().read(closed.id())).isEmpty();
    assertThat(words(new Owner(store, "open").found())).containsExactly("s2", "c3");
  }

  @Test
  void pastTheSizeLimitTheOldestHistoryGoesFirst() {
    reopen(new Retention(Duration.ofDays(1), 25_000));
    for (String name : List.of("a", "b", "c")) {
      new Owner(store, name).snapshot("x".repeat(10_000)).closeRoom();
      reopen(new Retention(Duration.ofDays(1), 25_000));
    }

    await().until(() -> store.history().join().size() < 3);
    assertThat(store.history().join()).extracting(it -> it.name().name()).containsExactly("b", "c");
  }

  @Test
  void anAddressThatWritesThroughManyRoomsPushesOutOnlyItsOwnHistory() {
    reopen(new Retention(Duration.ofDays(1), 200_000));
    for (int player = 0; player < 5; player++) {
      new Owner(store, "honest" + player)
          .chargedTo("address " + player)
          .snapshot("x".repeat(20_000))
          .closeRoom();
    }
    // Each of these is smaller than any of the others.
    for (int room = 0; room < 60; room++) {
      new Owner(store, "heavy" + room).chargedTo("heavy").snapshot("x".repeat(5_000)).closeRoom();
    }

    await().until(() -> names().size() <= 25);
    assertThat(names())
        .contains("honest0", "honest1", "honest2", "honest3", "honest4", "heavy59")
        .doesNotContain("heavy0");
  }

  @Test
  void aRoomThatIsChargedToAnotherAddressTakesItsHistoryAlong() {
    new Owner(store, "older").chargedTo("host").snapshot("x".repeat(20_000)).closeRoom();
    Owner invaded = new Owner(store, "invaded").chargedTo("host");
    invaded.snapshot("x".repeat(50_000)).snapshot("s1").stored();
    reopen(Retention.ON_DISK);
    new Owner(store, "invaded").chargedTo("guest").release();

    reopen(new Retention(Duration.ofDays(1), 60_000));

    await().ignoreExceptions().until(() -> words(log(invaded)).equals(List.of("s1")));
    assertThat(names()).containsExactly("older", "invaded");
  }

  protected List<String> names() {
    return store.history().join().stream().map(room -> room.name().name()).toList();
  }

  @Test
  void aLongLogIsReadInPagesOfBoundedSize() {
    Owner room = new Owner(store, "a").snapshot("s");
    IntStream.range(0, 400).forEach(n -> room.change("x".repeat(10_000)));
    room.release();
    reopen(Retention.ON_DISK);

    LogPages pages = store.archive().log(room.id()).orElseThrow();
    for (List<byte[]> page = pages.next(); !page.isEmpty(); page = pages.next()) {
      assertThat(page.stream().mapToInt(piece -> piece.length).sum()).isLessThan(1_400_000);
    }
    assertThat(log(room).writes()).hasSize(401);
  }

  @Test
  void aReaderThatHistoryOvertakesIsToldSo() {
    reopen(new Retention(Duration.ofDays(1), 1_000_000));
    new Owner(store, "a").snapshot("x".repeat(600_000)).stored().snapshot("s1").release();
    Owner room = new Owner(store, "a");
    LogPages pages = store.archive().log(room.id()).orElseThrow();
    pages.next();

    Owner grown = room.snapshot("y".repeat(600_000)).snapshot("s3").release();
    new Owner(store, "a").found();
    await().ignoreExceptions().until(() -> log(grown).writes().get(0).sequence() > 0);

    assertThatThrownBy(pages::next).hasMessageContaining("expired while");
  }

  @Test
  void theNewestRoomOfANameIsFound() {
    new Owner(store, "a").snapshot("s").closeRoom();
    Owner newer = new Owner(store, "a").snapshot("s").closeRoom();
    new Owner(store, "b").snapshot("s").stored();

    assertThat(store.archive().newest(new RoomName("game", "a")).map(StoredRoom::id))
        .contains(newer.id());
    assertThat(store.archive().newest(new RoomName("other", "a"))).isEmpty();
  }

  @Test
  void aBlobOutlivesItsNodeWhileRoomsOfItsTimeAreKept() {
    store.putBlob("game/1", new byte[] {1, 2, 3}).join();
    new Owner(store, "a").snapshot("s0").closeRoom();

    reopen(Retention.ON_DISK);
    reopen(Retention.ON_DISK);

    assertThat(store.blob("game/1").join().orElseThrow()).containsExactly(1, 2, 3);
    assertThat(store.blob("game/2").join()).isEmpty();
  }

  @Test
  void aNodeIsListedUntilItWithdraws() {
    assertThat(store.nodes(Owner.ADDRESS).join())
        .containsExactly(new StoredNode(Owner.ADDRESS, true));
    assertThat(store.nodes("").join()).noneMatch(StoredNode::alive);
  }

  @Test
  void aClosedStoreSaysSo() {
    store.close();
    assertThatThrownBy(() -> new Owner(store, "a")).hasMessageContaining("The store is closed");
  }
}
