package dev.tactus.store.spi;

import dev.tactus.store.StoreException;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The calls that wait for one of a store's threads. */
final class Calls {
  private static final int MAX_WAITING = 16_384;

  /** Works once, however often the heap runs out while it answers. */
  private static final class Call<T> {
    final CompletableFuture<T> result = new CompletableFuture<>();
    final Supplier<T> work;
    final Consumer<T> undo;
    @Nullable T value;
    @Nullable Throwable failure;

    Call(Supplier<T> work, Consumer<T> undo) {
      this.work = work;
      this.undo = undo;
    }

    void run() {
      if (value == null && failure == null && !result.isDone()) {
        try {
          value = work.get();
        } catch (RuntimeException | Error thrown) {
          failure = thrown;
        }
      }
      if (failure != null) {
        result.completeExceptionally(Faults.explained(failure));
      } else if (value != null && !result.complete(value) && result.isCompletedExceptionally()) {
        undo.accept(value);
      }
    }
  }

  private final BlockingQueue<Call<?>> queue = new ArrayBlockingQueue<>(MAX_WAITING);
  private final Thread thread;
  private @Nullable StoreException refusal;

  Calls(Thread thread) {
    this.thread = thread;
  }

  <T> CompletableFuture<T> submit(Supplier<T> work) {
    return submit(work, value -> {});
  }

  /** Queues work. {@code undo} gets its result if the caller was told meanwhile that it failed. */
  synchronized <T> CompletableFuture<T> submit(Supplier<T> work, Consumer<T> undo) {
    var call = new Call<>(work, undo);
    if (refusal != null) {
      return CompletableFuture.failedFuture(refusal);
    }
    if (!queue.offer(call)) {
      return CompletableFuture.failedFuture(
          new StoreException("The store is overloaded: " + MAX_WAITING + " calls are waiting"));
    }
    LockSupport.unpark(thread);
    return call.result;
  }

  /** Queues work and waits for it. */
  <T> T call(Supplier<T> work) {
    return await(submit(work));
  }

  static <T> T await(CompletableFuture<T> result) {
    try {
      return result.join();
    } catch (CompletionException failure) {
      throw Faults.explained(Objects.requireNonNullElse(failure.getCause(), failure));
    }
  }

  boolean isEmpty() {
    return queue.isEmpty();
  }

  /** Runs the oldest call, on the thread, and returns false if there is none. */
  boolean runNext() {
    Call<?> call = queue.peek();
    if (call != null) {
      call.run();
      queue.remove();
    }
    return call != null;
  }

  /** Answers all that wait, the one under way too. Any thread may call it. */
  void failAll(StoreException cause) {
    for (Call<?> call : queue) {
      call.result.completeExceptionally(cause);
    }
  }

  /** Takes no more calls. */
  synchronized void refuse(StoreException cause) {
    refusal = refusal == null ? cause : refusal;
  }
}
