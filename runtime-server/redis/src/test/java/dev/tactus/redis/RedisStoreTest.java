package dev.tactus.redis;

import static dev.tactus.store.contract.Owner.await;
import static dev.tactus.store.contract.Owner.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.redis.fixture.RedisServer;
import dev.tactus.redis.spi.RedisBackend;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoreException;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.contract.ClusterStoreContract;
import dev.tactus.store.contract.Owner;
import dev.tactus.store.spi.ClusterBackend;
import dev.tactus.store.spi.DamagedRecord;
import dev.tactus.store.spi.Lease;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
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

class RedisStoreTest extends ClusterStoreContract {
  @TempDir Path folder;
  RedisServer redis;

  RedisServer startServer() {
    return new RedisServer(folder);
  }

  @Override
  protected ClusterBackend backend() {
    redis = redis == null ? startServer() : redis;
    return new RedisBackend(redis.uri());
  }

  @Override
  protected Past remember() throws IOException {
    return redis.remember()::comeBack;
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
    assertThat(store.closeRoom(new RoomName("game", "hit")).join()).isTrue();
    assertThat(new Owner(store, "hit").found().writes()).isEmpty();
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
    String address = redis.uri().toString().replace("//", "//node:word@");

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
    String host = "@" + redis.uri().getAuthority();
    String scheme = redis.uri().getScheme();

    try (var second = RedisStore.connect(URI.create(scheme + "://:se:cret%40" + host + "/3"))) {
      assertThat(new Owner(second, "a").found().writes()).isEmpty();
    }
    for (String wrong : List.of(scheme + "://:guess" + host, "http://:guess" + host)) {
      assertThatThrownBy(() -> RedisStore.connect(URI.create(wrong)))
          .isInstanceOf(StoreException.class)
          .hasMessageNotContaining("guess");
    }
  }
}
