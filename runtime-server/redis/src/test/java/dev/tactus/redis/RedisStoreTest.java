package dev.tactus.redis;

import static dev.tactus.store.contract.Owner.await;
import static dev.tactus.store.contract.Owner.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.redis.fixture.RedisServer;
import dev.tactus.redis.internal.RedisBackend;
import dev.tactus.room.internal.log.Note;
import dev.tactus.room.internal.log.RoomWrite;
import dev.tactus.store.Retention;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoreException;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.contract.Owner;
import dev.tactus.store.contract.RoomStoreContract;
import dev.tactus.store.internal.Backend;
import dev.tactus.store.internal.Claim;
import dev.tactus.store.internal.DamagedRecord;
import dev.tactus.store.internal.Lease;
import dev.tactus.store.internal.Mail;
import dev.tactus.store.internal.NodeStore;
import dev.tactus.store.internal.QueuedStore;
import dev.tactus.store.internal.RoomArchive;
import dev.tactus.store.internal.StoredNode;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.StreamEntryID;

class RedisStoreTest extends RoomStoreContract {
  @TempDir Path folder;
  private RedisServer redis;

  @Override
  protected Backend backend() {
    redis = redis == null ? new RedisServer(folder) : redis;
    return new RedisBackend(redis.uri());
  }

  @AfterEach
  @Override
  protected void closeStore() {
    if (redis != null) {
      super.closeStore();
      redis.close();
    }
  }

  private void command(Consumer<Jedis> command) {
    try (Jedis jedis = redis.connect()) {
      command.accept(jedis);
    }
  }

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
        Retention.IN_REDIS);
  }

  @Test
  void anArchiveReadsAWholeLogBesideItsOwner() {
    Owner room = new Owner(store, "a").snapshot("s0").change("c1").snapshot("s2").stored();

    try (RoomArchive archive = new RedisBackend(redis.uri())) {
      assertThat(words(archive.read(room.id()).orElseThrow())).containsExactly("s0", "c1", "s2");
      assertThat(archive.history()).hasSize(1);
    }
  }

  @Test
  void nodesSeeEachOtherAndEachOthersRooms() {
    try (NodeStore other = open(Retention.IN_REDIS)) {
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
  void writesWaitWhileRedisIsAwayAndThenGoOn() {
    Owner room = new Owner(store, "a").snapshot("s0").stored();

    redis.close();
    room.change("c1");
    await().until(() -> store.fault().isPresent());
    assertThatThrownBy(() -> new Owner(store, "b")).hasMessageContaining("Cannot use Redis at");
    assertThat(room.hasStoredAll()).isFalse();
    redis.start();

    assertThat(words(log(room.change("c2").stored()))).containsExactly("s0", "c1", "c2");
    await().until(() -> store.fault().isEmpty());
  }

  @Test
  void writesWaitWhileRedisIsFullAndThenGoOn() {
    Owner room = new Owner(store, "a").snapshot("s0").stored();

    command(jedis -> jedis.configSet("maxmemory", "1"));
    room.snapshot("s1").change("c2");
    await().until(() -> store.fault().orElse("").contains("OOM"));
    command(jedis -> jedis.configSet("maxmemory", "0"));

    assertThat(words(log(room.stored()))).containsExactly("s0", "s1", "c2");
  }

  @Test
  void anIdleNodeFindsThatRedisIsFullOrAwayAndRefusesClaimsAtOnce() {
    command(jedis -> jedis.configSet("maxmemory", "1"));
    await().until(() -> store.fault().orElse("").contains("OOM"));
    command(jedis -> jedis.configSet("maxmemory", "0"));
    await().until(() -> store.fault().isEmpty());

    redis.close();
    await().until(() -> store.fault().isPresent());
    assertThat(store.claim(new RoomName("game", "a"), true, "", Lease.Listener.DEAF))
        .isCompletedExceptionally();
    redis.start();
    await().until(() -> store.fault().isEmpty());
  }

  @Test
  void historyGivesWayWhenRedisHasLessMemoryThanTheRetention() {
    command(jedis -> jedis.configSet("maxmemory", "6mb"));
    Owner live = new Owner(store, "live").snapshot("s0").change("c1").stored();
    new Owner(store, "honest").chargedTo("honest").snapshot("x".repeat(50_000)).closeRoom();

    for (int room = 0; room < 150; room++) {
      new Owner(store, "r" + room).chargedTo("heavy").snapshot("x".repeat(100_000)).closeRoom();
    }

    assertThat(names()).contains("honest", "r149").doesNotContain("r0").hasSizeGreaterThan(10);
    assertThat(words(log(live.change("c2").stored()))).containsExactly("s0", "c1", "c2");
  }

  @Test
  void notesThatRedisLostAndThoseOfDroppedWritesGoWithTheNextSnapshot() throws IOException {
    Owner room = new Owner(store, "a").keepingMail().snapshot("s0").stored();
    RedisServer.Past past = redis.remember();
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
  void roomsWhoseLastWritesRedisLostGoOnFromANewSnapshot() throws IOException {
    Owner busy = new Owner(store, "busy").snapshot("s0").change("c1").stored();
    Owner asleep = new Owner(store, "asleep").snapshot("s0").stored();
    new Owner(store, "loaded").snapshot("s0").release();
    RedisServer.Past past = redis.remember();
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
    reopen(Retention.IN_REDIS);
    for (String name : List.of("busy", "asleep", "loaded", "created")) {
      assertThat(words(new Owner(store, name, false).found())).containsExactly("new", "on");
    }
  }

  @Test
  void aRoomThatStopsAsRedisLosesItsTailKeepsItsLastSnapshotOrIsToldThatItDidNot()
      throws IOException {
    var gate = new AtomicReference<>(CompletableFuture.completedFuture(true));
    try (NodeStore node = nodeThat(call -> gate.get().join())) {
      Owner saved = new Owner(node, "saved").snapshot("s0").stored();
      Owner unsaved = new Owner(node, "unsaved").snapshot("s0").stored();
      RedisServer.Past past = redis.remember();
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
  void idsAndEpochsThatRedisForgotAreNotGivenOutAgain() throws IOException {
    new Owner(store, "old").snapshot("s0").release();
    RedisServer.Past past = redis.remember();
    Owner forgotten = new Owner(store, "forgotten").snapshot("s0").release();
    Owner old = new Owner(store, "old").release();
    store.close();

    past.comeBack();
    store = open(Retention.IN_REDIS);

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

  @ParameterizedTest
  @ValueSource(strings = {"tactus:log:", "tactus:room:"})
  void aWriteThatRedisRefusesStopsNoOtherRoom(String key) {
    Owner hit = new Owner(store, "hit").snapshot("s0").stored();
    Owner spared = new Owner(store, "spared").snapshot("s0").stored();
    command(jedis -> jedis.set(key + hit.id(), "another program's"));

    hit.change("c1");
    spared.change("c1").stored();

    await().until(hit::isLost);
    assertThat(store.fault()).isEmpty();
    assertThat(names()).contains("spared");
  }

  @Test
  void aRoomThatLostItsLastRecordDoesNotLoadWithoutIt() {
    Owner hit = new Owner(store, "hit").snapshot("s0").stored().change("c1").release();
    new Owner(store, "spared").snapshot("s0").release();

    command(jedis -> jedis.xdel("tactus:log:" + hit.id(), new StreamEntryID(1, 1)));

    assertThatThrownBy(() -> new Owner(store, "hit"))
        .hasCauseInstanceOf(DamagedRecord.class)
        .hasMessageContaining("record 1 is missing");
    assertThat(store.list().join()).extracting(StoredRoom::owner).containsExactly(null, null);
    assertThat(words(new Owner(store, "spared").found())).containsExactly("s0");
  }

  @Test
  void longLogsAndListsAreReadInPages() {
    command(jedis -> jedis.configSet("appendfsync", "no"));
    var room = new Owner(store, "long");
    IntStream.range(0, 4100).forEach(n -> room.snapshot("s" + n));
    IntStream.range(0, 510).forEach(n -> new Owner(store, "r" + n).found());

    assertThat(log(room.stored()).writes())
        .extracting(RoomWrite::sequence)
        .isEqualTo(LongStream.range(0, 4100).boxed().toList());
    assertThat(store.list().join()).hasSize(511).doesNotHaveDuplicates();
    assertThat(store.history().join()).isEqualTo(store.list().join());
  }

  @Test
  void aServerThatCouldLoseWritesIsRefusedWithTheFix() {
    command(jedis -> jedis.configSet("appendfsync", "everysec"));
    command(jedis -> jedis.configSet("maxmemory-policy", "allkeys-lru"));

    assertThatThrownBy(() -> RedisStore.connect(redis.uri()))
        .hasMessageContaining("Start it with --appendfsync always --maxmemory-policy noeviction.");
    try (var unchecked = RedisStore.connect(URI.create(redis.uri() + "?durability=unchecked"))) {
      assertThat(unchecked.history().join()).isEmpty();
    }
  }

  @Test
  void aUserWithoutDangerousCommandsCanDoAllThatANodeDoes() {
    command(jedis -> jedis.aclSetUser("node", "on", ">word", "~*", "+@all", "-@dangerous"));
    String address = "redis://node:word@127.0.0.1:" + redis.port();

    assertThatThrownBy(() -> RedisStore.connect(URI.create(address)))
        .hasMessageContaining("durability=unchecked");
    try (var limited = RedisStore.connect(URI.create(address + "?durability=unchecked"))) {
      assertThat(words(log(new Owner(limited, "a").snapshot("s0").closeRoom())))
          .containsExactly("s0");
    }
  }

  @Test
  void anotherFormatIsRefused() {
    command(jedis -> jedis.set("tactus:format", "2"));
    assertThatThrownBy(() -> RedisStore.connect(redis.uri())).hasMessageContaining("in format 2");
  }

  @Test
  void aPasswordIsUsedAndNeverShown() {
    command(jedis -> jedis.configSet("requirepass", "se:cret@"));
    String host = "@127.0.0.1:" + redis.port();

    try (var second = RedisStore.connect(URI.create("redis://:se:cret%40" + host + "/3"))) {
      assertThat(new Owner(second, "a").found().writes()).isEmpty();
    }
    for (String wrong : List.of("redis://:guess" + host, "http://:guess" + host)) {
      assertThatThrownBy(() -> RedisStore.connect(URI.create(wrong)))
          .isInstanceOf(StoreException.class)
          .hasMessageNotContaining("guess");
    }
  }
}
