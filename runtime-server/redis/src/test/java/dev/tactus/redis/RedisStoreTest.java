package dev.tactus.redis;

import static dev.tactus.store.contract.Owner.await;
import static dev.tactus.store.contract.Owner.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.redis.fixture.RedisServer;
import dev.tactus.redis.internal.RedisArchive;
import dev.tactus.redis.internal.RedisBackend;
import dev.tactus.room.internal.log.RoomWrite;
import dev.tactus.store.Retention;
import dev.tactus.store.StoreException;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.contract.Owner;
import dev.tactus.store.contract.RoomStoreContract;
import dev.tactus.store.internal.Backend;
import dev.tactus.store.internal.Claim;
import dev.tactus.store.internal.DamagedRecord;
import dev.tactus.store.internal.NodeStore;
import dev.tactus.store.internal.QueuedStore;
import dev.tactus.store.internal.StoredNode;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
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
    var read = new ArrayList<String>();

    try (var archive = new RedisArchive(redis.uri())) {
      archive.read(room.id(), stretch -> read.addAll(words(stretch)));
      assertThat(archive.history()).hasSize(1);
    }

    assertThat(read).containsExactly("s0", "c1", "s2");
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
