package dev.tactus.lobby.internal;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tactus.core.CloseReason;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.lobby.internal.Rooms.Found;
import dev.tactus.lobby.internal.Rooms.Wish;
import dev.tactus.room.internal.Room;
import dev.tactus.room.internal.RoomSpec;
import dev.tactus.room.internal.log.Recovery;
import dev.tactus.room.internal.log.RoomImage;
import dev.tactus.store.RoomName;
import dev.tactus.store.internal.Claim;
import dev.tactus.store.internal.DamagedRecord;
import dev.tactus.store.internal.StoredLog;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Claims a room in the store, and creates or recovers it on the least busy loop. */
final class Opener {
  private static final Logger LOG = LoggerFactory.getLogger(Opener.class);
  private static final long RETRY_NANOS = SECONDS.toNanos(30);

  private final Services services;
  private final Consumer<RunningRoom> onVacancy;

  /** So that clients cannot have a room that does not load replayed over and over. */
  private final Map<RoomName, Long> failedAtNanos = new ConcurrentHashMap<>();

  Opener(Services services, Consumer<RunningRoom> onVacancy) {
    this.services = services;
    this.onVacancy = onVacancy;
  }

  boolean hasFailed(RoomName name) {
    return failedAtNanos.containsKey(name);
  }

  /**
   * Opens a room, or fails with a {@link Dismissal}.
   *
   * @param wish null if the room must exist
   * @param reachedLimit the limit of rooms if the node is at it, or else 0
   */
  CompletableFuture<Found> open(
      ServedGame game, RoomName name, @Nullable Wish wish, int reachedLimit) {
    Long failedAt = failedAtNanos.get(name);
    if (failedAt != null && Ticker.nanos() - failedAt < RETRY_NANOS) {
      return CompletableFuture.failedFuture(unloadable());
    }
    Loop loop = Collections.min(services.loops(), Comparator.comparingInt(it -> it.rooms.get()));
    loop.rooms.incrementAndGet();
    return new Attempt(game, name, new Tenure(loop, game.meters().storeLag), wish, reachedLimit)
        .claim(/* create= */ false)
        .whenComplete(
            (found, failure) -> {
              if (failure == null) {
                failedAtNanos.remove(name);
              } else {
                loop.rooms.decrementAndGet();
              }
            });
  }

  private static Dismissal unloadable() {
    return new Dismissal(
        CloseReason.ROOM_FAILED, "The room is stored, but this server cannot load it.");
  }

  private final class Attempt {
    private final ServedGame game;
    private final RoomName name;
    private final Tenure tenure;
    private final @Nullable Wish wish;
    private final int reachedLimit;

    Attempt(ServedGame game, RoomName name, Tenure tenure, @Nullable Wish wish, int reachedLimit) {
      this.game = game;
      this.name = name;
      this.tenure = tenure;
      this.wish = wish;
      this.reachedLimit = reachedLimit;
    }

    /** Looks before it creates, so that a client over its limit leaves nothing in the store. */
    CompletableFuture<Found> claim(boolean create) {
      return services
          .store()
          .claim(name, create, services.address(), tenure)
          .exceptionallyCompose(
              failure ->
                  CompletableFuture.failedFuture(
                      Dismissal.unwrap(failure) instanceof DamagedRecord damage
                          ? giveUp(damage)
                          : failure))
          .thenComposeAsync(claim -> answer(claim, create), services.threads().control);
    }

    private CompletableFuture<Found> answer(Claim claim, boolean askedToCreate) {
      if (claim instanceof Claim.Taken taken) {
        // The same address is this node's earlier life, whose lease has yet to run out.
        throw taken.address().isEmpty() || taken.address().equals(services.address())
            ? new Dismissal(CloseReason.TRY_AGAIN, "The room is on its way to this server.")
            : Dismissal.movedTo(taken.address());
      }
      if (claim instanceof Claim.Granted granted) {
        var shell = new RoomShell(name, game, granted.lease(), tenure, services);
        return granted.log().writes().isEmpty() ? create(shell) : recover(shell, granted.log());
      }
      if (wish == null || askedToCreate) {
        throw absent();
      }
      if (reachedLimit > 0) {
        throw full(CloseReason.LIMIT);
      }
      wish.charge().run();
      return claim(/* create= */ true);
    }

    private CompletableFuture<Found> create(RoomShell shell) {
      if (wish == null) {
        // Its creator died before the first snapshot, so nobody has ever been in it.
        return failAfter(shell.lease.closeRoom(), absent());
      }
      var spec =
          new RoomSpec<>(
              game.hosted(),
              game.fingerprint(),
              services.config().rooms(),
              name.name(),
              Names.isPrivate(name.name()),
              wish.options());
      return open(shell, () -> Room.create(spec, shell, Ticker.nanos()), /* created= */ true)
          .exceptionallyCompose(
              failure -> failAfter(shell.lease.closeRoom(), notCreated(Dismissal.unwrap(failure))));
    }

    private CompletableFuture<Found> recover(RoomShell shell, StoredLog log) {
      if (reachedLimit > 0) {
        return failAfter(shell.lease.release(), full(CloseReason.TRY_AGAIN));
      }
      return open(shell, () -> rebuild(shell, log), /* created= */ false)
          .exceptionallyCompose(
              failure -> failAfter(shell.lease.release(), giveUp(Dismissal.unwrap(failure))));
    }

    private Room<?, ?> rebuild(RoomShell shell, StoredLog log) {
      RoomImage image =
          Recovery.rebuild(game.hosted(), game.fingerprint(), log.writes(), log.horizon());
      if (image.tick() < log.horizon()) {
        LOG.warn(
            "Room {} restarts from its snapshot: ticks {} to {} are lost",
            LogText.quoted(name),
            image.tick() + 1,
            log.horizon());
      }
      var settings = services.config().rooms();
      return Room.recover(
          game.hosted(), settings, image, log.nextSequence(), shell, Ticker.nanos());
    }

    /** Builds the room away from its loop, since that takes as long as its state is large. */
    private CompletableFuture<Found> open(
        RoomShell shell, Supplier<Room<?, ?>> maker, boolean created) {
      return CompletableFuture.supplyAsync(maker, services.threads().loaders)
          .thenApplyAsync(
              room -> {
                var running = new RunningRoom(shell, room, onVacancy);
                running.start();
                return new Found(running, created);
              },
              tenure.loop);
    }

    private Dismissal notCreated(Throwable cause) {
      if (cause instanceof InvalidEvent refusal) {
        return new Dismissal(CloseReason.REFUSED, String.valueOf(refusal.getMessage()));
      }
      game.meters().failedRooms.increment();
      services.incidents().failed(name, "The game's set-up threw.", cause);
      return new Dismissal(CloseReason.ROOM_FAILED, "The game could not set up the room.");
    }

    private Dismissal giveUp(Throwable cause) {
      if (failedAtNanos.put(name, Ticker.nanos()) == null) {
        game.meters().failedRooms.increment();
        LOG.error(
            "Room {} cannot be loaded, and stays in the store",
            LogText.quoted(name),
            LogText.escaped(cause));
      }
      return unloadable();
    }

    private Dismissal full(CloseReason reason) {
      return new Dismissal(reason, "The server is at its limit of " + reachedLimit + " rooms.");
    }
  }

  private static Dismissal absent() {
    return new Dismissal(CloseReason.NOT_FOUND, "There is no such room. It may have closed.");
  }

  /** Waits for the lease to end, or the next claim of the name would find it taken. */
  private static CompletableFuture<Found> failAfter(CompletableFuture<Void> ended, Dismissal why) {
    return ended.handle(
        (nothing, failure) -> {
          throw why;
        });
  }
}
