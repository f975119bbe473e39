package dev.tactus.postgres;

import static dev.tactus.store.contract.Owner.await;
import static dev.tactus.store.contract.Owner.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.postgres.fixture.PostgresServer;
import dev.tactus.postgres.spi.PostgresBackend;
import dev.tactus.postgres.spi.Server;
import dev.tactus.store.Retention;
import dev.tactus.store.RoomName;
import dev.tactus.store.RoomStore;
import dev.tactus.store.StoreException;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.contract.ClusterStoreContract;
import dev.tactus.store.contract.Owner;
import dev.tactus.store.spi.Claim;
import dev.tactus.store.spi.ClusterBackend;
import dev.tactus.store.spi.Lease;
import dev.tactus.store.spi.NodeStore;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.postgresql.ds.PGSimpleDataSource;

@EnabledIfSystemProperty(named = "tactus.slow", matches = "true")
class PostgresStoreTest extends ClusterStoreContract {
  private static PostgresServer postgres;

  @BeforeAll
  static void startServer(@TempDir Path folder) {
    postgres = new PostgresServer(folder);
  }

  @AfterAll
  static void stopServer() {
    if (postgres != null) {
      postgres.close();
    }
  }

  @Override
  protected ClusterBackend backend() {
    return new PostgresBackend(Server.at(postgres.uri()));
  }

  @Override
  protected Past remember() {
    postgres.execute(
        "DROP SCHEMA IF EXISTS past CASCADE; CREATE SCHEMA past;"
            + forEachTable("CREATE TABLE past.%1$I AS TABLE tactus.%1$I"));
    return () ->
        postgres.execute(
            """
            BEGIN;
            SET LOCAL session_replication_role = replica;
            SELECT pg_advisory_xact_lock(hashtext('tactus.tidy'));
            LOCK tactus.rooms;
            """
                + forEachTable("DELETE FROM tactus.%1$I; INSERT INTO tactus.%1$I TABLE past.%1$I")
                + "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'Tactus'; COMMIT");
  }

  private static String forEachTable(String statement) {
    return """
        DO $$ DECLARE name text; BEGIN
          FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'tactus' AND tablename <> 'leases' LOOP
            EXECUTE format('%s', name);
          END LOOP;
        END $$;
        """
        .formatted(statement);
  }

  @AfterEach
  @Override
  protected void closeStore() {
    super.closeStore();
    postgres.execute("DROP SCHEMA tactus CASCADE");
  }

  @Test
  void nodesThatStartTogetherMakeTheTablesOnceAndGiveANameToOne() {
    closeStore();
    Executor apart = task -> new Thread(task).start();
    List<CompletableFuture<RoomStore>> starting =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                        () -> PostgresStore.connect(postgres.uri()), apart))
            .limit(6)
            .toList();
    List<RoomStore> nodes = starting.stream().map(CompletableFuture::join).toList();

    for (int round = 0; round < 10; round++) {
      var name = new RoomName("game", "room " + round);
      List<CompletableFuture<Claim>> claims =
          nodes.stream()
              .map(node -> NodeStore.of(node).claim(name, true, "", Lease.Listener.DEAF))
              .toList();
      assertThat(claims.stream().map(CompletableFuture::join))
          .filteredOn(Claim.Granted.class::isInstance)
          .hasSize(1);
    }
    nodes.forEach(RoomStore::close);
  }

  @Test
  void writesWaitWhilePostgresRestartsAndThenGoOn() {
    Owner room = new Owner(store, "a").snapshot("s0").stored();

    postgres.crash();
    try {
      await().until(() -> store.fault().isPresent());
      room.change("c1");
      assertThatThrownBy(() -> new Owner(store, "b"))
          .hasMessageContaining("Cannot use PostgreSQL at");
    } finally {
      postgres.start();
    }

    assertThat(words(log(room.change("c2").stored()))).containsExactly("s0", "c1", "c2");
  }

  @Test
  void allWorksThroughPgBouncerInTransactionMode() throws IOException {
    closeStore();
    store = NodeStore.of(PostgresStore.connect(postgres.pooled(), new Retention(Duration.ZERO, 0)));
    store.putBlob("game/1", new byte[1]).join();
    Owner room = new Owner(store, "a").snapshot("s");

    for (int round = 0; round < 20; round++) {
      room.snapshot("s" + round).change("c").release();
      assertThat(store.nodes(Owner.ADDRESS).join()).hasSize(1);
      room = new Owner(store, "a");
      assertThat(words(room.found())).containsExactly("s" + round, "c");
    }
    room.closeRoom();
    await().until(() -> names().isEmpty());
  }

  @Test
  void anApplicationsOwnUserNeedsNothingButTheSchema() {
    closeStore();
    postgres.execute("CREATE ROLE app LOGIN; CREATE SCHEMA tactus AUTHORIZATION app");
    var source = new PGSimpleDataSource();
    source.setUrl(postgres.jdbcUrl().replace("=tactus", "=app"));
    store = NodeStore.of(PostgresStore.connect(source));

    Owner room = new Owner(store, "a").snapshot("s0");
    // Past the number of uses after which the driver prepares a statement.
    IntStream.range(0, 10).forEach(n -> room.change("c").stored());

    assertThat(log(room).writes()).hasSize(11);
  }

  @Test
  void textThatPostgresCannotHoldAndRowsPastALogsEndStopNoRoom() {
    Owner room = new Owner(store, "a").snapshot("s0").stored();
    postgres.execute("INSERT INTO tactus.runs VALUES (" + room.id() + ", 1, 'stray')");

    room.lease().describe("a\0b");

    assertThat(words(log(room.change("c1").stored()))).containsExactly("s0", "c1");
    assertThat(store.archive().newest(new RoomName("game", "\0"))).isEmpty();
  }

  @Test
  void aRoomThatLostItsLastRecordDoesNotLoadWithoutIt() {
    new Owner(store, "hit").snapshot("s0").stored().change("c1").release();
    postgres.execute("DELETE FROM tactus.runs WHERE sequence = 1");

    assertThatThrownBy(() -> new Owner(store, "hit")).hasMessageContaining("record 1 is missing");
    assertThat(store.list().join()).extracting(StoredRoom::owner).containsOnlyNulls();
  }

  @Test
  void aServerThatCouldLoseWritesOrHoldsAnotherFormatIsRefusedWithTheFix() {
    String careless = postgres.uri() + "?options=-c%20synchronous_commit=off";
    assertThatThrownBy(() -> PostgresStore.connect(URI.create(careless)))
        .hasMessageContaining("Turn on synchronous_commit");
    PostgresStore.connect(URI.create(careless + "&durability=unchecked")).close();

    postgres.execute("UPDATE tactus.format SET version = 2");
    assertThatThrownBy(() -> PostgresStore.connect(postgres.uri()))
        .hasMessageContaining("in format 2");
  }

  @Test
  void aWrongAddressIsNamedWithoutItsPassword() {
    String server = "postgres://nobody:guess@127.0.0.1:" + postgres.uri().getPort();
    for (String wrong : List.of(server, server + "/postgres", server + "/postgres?colour=red")) {
      assertThatThrownBy(() -> PostgresStore.connect(URI.create(wrong)))
          .isInstanceOf(StoreException.class)
          .hasMessageNotContaining("guess");
    }
  }
}
