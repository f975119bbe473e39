package dev.tactus.store;

import static dev.tactus.store.contract.Owner.await;
import static dev.tactus.store.contract.Owner.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.contract.Owner;
import dev.tactus.store.spi.Backend;
import dev.tactus.store.spi.Batch;
import dev.tactus.store.spi.Claim;
import dev.tactus.store.spi.Lease;
import dev.tactus.store.spi.MemoryBackend;
import dev.tactus.store.spi.NodeStore;
import dev.tactus.store.spi.QueuedStore;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What all stores share, over a backend that fails as each test says. */
class QueuedStoreTest {
  private final Backend memory = new MemoryBackend();
  private final List<List<Batch>> commits = new CopyOnWriteArrayList<>();
  private volatile Consumer<List<Batch>> beforeCommit = batches -> {};
  private volatile Runnable afterCommit = () -> {};
  private volatile Runnable beforeClaim = () -> {};
  private final NodeStore store = new QueuedStore(faulty(), Retention.ON_DISK);

  @SuppressWarnings("unchecked")
  private Backend faulty() {
    return (Backend)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Backend.class},
            (proxy, method, arguments) -> {
              if (method.getName().equals("claim")) {
                beforeClaim.run();
              }
              if (!method.getName().equals("commit")) {
                return method.invoke(memory, arguments);
              }
              beforeCommit.accept((List<Batch>) arguments[1]);
              Object setbacks = method.invoke(memory, arguments);
              commits.add((List<Batch>) arguments[1]);
              afterCommit.run();
              return setbacks;
            });
  }

  @AfterEach
  void close() {
    store.close();
  }

  private List<String> wordsOf(Owner room) {
    return words(store.archive().read(room.id()).orElseThrow());
  }

  private static long bytesOf(List<Batch> commit) {
    return commit.stream()
        .flatMap(batch -> batch.writes().stream())
        .mapToLong(write -> write.bytes().length)
        .sum();
  }

  @Test
  void aBacklogIsStoredInBoundedCommitsAndHoldsUpNoQuietRoom() {
    var gate = new CompletableFuture<Void>();
    List<Owner> heavy = IntStream.range(0, 6).mapToObj(n -> new Owner(store, "r" + n)).toList();
    var quiet = new Owner(store, "quiet");
    beforeCommit = batches -> gate.join();
    String large = "x".repeat(100_000);
    heavy.forEach(room -> IntStream.range(0, 50).forEach(n -> room.snapshot(large)));
    quiet.snapshot("s0");
    gate.complete(null);

    heavy.forEach(room -> assertThat(wordsOf(room.stored())).hasSize(50));
    assertThat(commits).allMatch(commit -> bytesOf(commit) <= 4 << 20);
    assertThat(commits.subList(0, 3).stream().flatMap(List::stream))
        .anyMatch(batch -> batch.roomId() == quiet.id());
  }

  @Test
  void anErrorInACommitIsRetriedAndNothingIsLostOrDoubled() {
    var calls = new AtomicInteger();
    afterCommit =
        () -> {
          if (calls.incrementAndGet() % 3 != 0) {
            throw calls.get() % 3 == 1 ? new OutOfMemoryError() : new StackOverflowError();
          }
        };

    Owner room = new Owner(store, "a").snapshot("s0").stored().change("c1").closeRoom();

    assertThat(wordsOf(room)).containsExactly("s0", "c1");
    assertThat(store.broken()).isNotDone();
  }

  @Test
  void aListenerThatRunsOutOfMemoryIsToldAgain() {
    var calls = new AtomicInteger();
    var listener =
        new Lease.Listener() {
          @Override
          public void stored(RoomWrite write) {
            if (calls.incrementAndGet() == 1) {
              throw new OutOfMemoryError();
            }
          }

          @Override
          public void lost() {}
        };
    Lease lease =
        ((Claim.Granted) store.claim(new RoomName("game", "a"), true, "", listener).join()).lease();

    lease.append(new RoomWrite(RoomWrite.Kind.SNAPSHOT, 0, 0, new byte[1]));
    lease.release().join();

    assertThat(calls).hasValue(2);
  }

  @Test
  void aWriteThatNeverFitsInTheHeapCostsOnlyItsOwnRoomItsLease() {
    Owner huge = new Owner(store, "huge").snapshot("s0").stored();
    var other = new Owner(store, "other");
    beforeCommit =
        batches -> {
          if (bytesOf(batches) > 5_000_000) {
            throw new OutOfMemoryError();
          }
        };

    huge.snapshot("x".repeat(6_000_000));
    other.snapshot("s0").stored();

    await().until(() -> huge.isLost() && store.fault().isEmpty());
    assertThat(words(new Owner(store, "huge").found())).containsExactly("s0");
  }

  @Test
  void aStoreThatStopsAnsweringIsAFaultAndTheClaimThatWaitedLeavesNothing() {
    var gate = new CompletableFuture<Void>();
    beforeClaim = gate::join;

    assertThatThrownBy(() -> new Owner(store, "a")).hasMessageContaining("has not answered");
    assertThat(store.claim(new RoomName("game", "b"), true, "", Lease.Listener.DEAF))
        .isCompletedExceptionally();
    gate.complete(null);

    await().until(() -> store.fault().isEmpty() && store.history().join().isEmpty());
    assertThat(new Owner(store, "a").claim).isInstanceOf(Claim.Granted.class);
  }

  @Test
  void aThreadThatDiesBreaksTheStoreForGoodAndNobodyWaitsForIt() {
    Owner room = new Owner(store, "a").snapshot("s0").stored();
    beforeCommit =
        batches -> {
          throw new Unspeakable();
        };

    CompletableFuture<Void> released = room.change("c1").lease().release();

    assertThat(store.broken().join()).hasMessageContaining("tactus-store-writer");
    assertThat(released).isCompletedExceptionally();
    assertThat(store.fault()).isPresent();
    assertThat(store.list()).isCompletedExceptionally();
  }

  /** Fails even the code that reports it. */
  private static final class Unspeakable extends Error {
    @Override
    public String getMessage() {
      throw new LinkageError("No words");
    }
  }
}
