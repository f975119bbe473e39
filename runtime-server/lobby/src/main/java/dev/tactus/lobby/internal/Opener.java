package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.lobby.internal.Rooms.Found;
import dev.tactus.lobby.internal.Rooms.Wish;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.room.HostedGame;
import dev.tactus.room.spi.Blame;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.room.spi.RoomHost;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.room.spi.log.Recovery;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.room.spi.log.SeatImage;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoreException;
import dev.tactus.store.spi.Claim;
import dev.tactus.store.spi.DamagedRecord;
import dev.tactus.store.spi.Lease;
import dev.tactus.store.spi.Rest;
import dev.tactus.store.spi.StoredLog;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Claims a room in the store, and creates or recovers it on the least busy loop. */
final class Opener {
  private static final Logger LOG = LoggerFactory.getLogger(Opener.class);

  private final Services services;
  private final Consumer<RunningRoom> onVacancy;

  private final KeptRooms kept;

  Opener(Services services, KeptRooms kept, Consumer<RunningRoom> onVacancy) {
    this.services = services;
    this.kept = kept;
    this.onVacancy = onVacancy;
  }

  /** Ends a stored room without loading it. */
  CompletableFuture<Void> close(RoomName name) {
    return services
        .store()
        .closeRoom(name)
        .thenAccept(
            closed -> {
              if (!closed) {
                throw absent();
              }
              kept.forget(name);
            });
  }

  /**
   * Opens a room, or fails with a {@link Dismissal}.
   *
   * @param payer the address whose memory it takes
   * @param wish null if the room must exist
   * @param choice what the operator chose for it, if it did not load before
   * @param reachedLimit the limit of rooms if the node is at it, or else 0
   */
  CompletableFuture<Found> open(
      ServedGame game,
      RoomName name,
      String payer,
      @Nullable Wish wish,
      KeptRooms.@Nullable Choice choice,
      int reachedLimit) {
    Budget.Holding memory = services.quotas().memory.tryOpen(payer, 0);
    if (memory == null) {
      return CompletableFuture.failedFuture(shortOfMemory(/* stored= */ wish == null));
    }
    RoomLoop loop =
        Collections.min(services.loops(), Comparator.comparingInt(it -> it.rooms.get()));
    loop.rooms.incrementAndGet();
    return new Attempt(game, name, loop, memory, wish, choice, reachedLimit)
        .claim(/* create= */ false)
        .whenComplete(
            (found, failure) -> {
              if (failure != null) {
                loop.rooms.decrementAndGet();
                memory.close();
              }
            });
  }

  private final class Attempt {
    private final ServedGame game;
    private final RoomName name;
    private final RoomLoop loop;
    private final Budget.Holding memory;
    private final LeaseRelay relay;
    private final @Nullable Wish wish;
    private final KeptRooms.@Nullable Choice choice;
    private final int reachedLimit;
    private boolean woken;

    Attempt(
        ServedGame game,
        RoomName name,
        RoomLoop loop,
        Budget.Holding memory,
        @Nullable Wish wish,
        KeptRooms.@Nullable Choice choice,
        int reachedLimit) {
      this.game = game;
      this.name = name;
      this.loop = loop;
      this.memory = memory;
      this.choice = choice;
      relay = new LeaseRelay(loop);
      this.wish = wish;
      this.reachedLimit = reachedLimit;
    }

    /** Looks before it creates, so that a client over its limit leaves nothing in the store. */
    CompletableFuture<Found> claim(boolean create) {
      return services
          .store()
          .claim(name, create, services.address(), relay)
          .exceptionallyCompose(
              failure ->
                  CompletableFuture.failedFuture(
                      Dismissal.unwrap(failure) instanceof DamagedRecord damage
                          ? giveUp(damage, List.of())
                          : failure))
          .thenComposeAsync(claim -> answer(claim, create), services.threads().control);
    }

    private CompletableFuture<Found> answer(Claim claim, boolean askedToCreate) {
      if (!(claim instanceof Claim.Granted)) {
        kept.forget(name);
      }
      if (claim instanceof Claim.Taken taken) {
        // The same address is this node's earlier life, whose lease has yet to run out.
        throw taken.address().isEmpty() || taken.address().equals(services.address())
            ? new Dismissal(CloseReason.TRY_AGAIN, "The room is on its way to this server.")
            : Dismissal.movedTo(taken.address());
      }
      if (claim instanceof Claim.Granted granted) {
        Lease lease = granted.lease();
        return granted.log().writes().isEmpty() ? create(lease) : recover(granted);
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

    private CompletableFuture<Found> create(Lease lease) {
      if (wish == null) {
        // Its creator died before the first snapshot, so nobody has ever been in it.
        return failAfter(lease.closeRoom(), absent());
      }
      var spec =
          new RoomSpec<>(
              game.hosted(),
              game.fingerprint(),
              services.config().rooms(),
              name.name(),
              Names.isPrivate(name.name()),
              wish.options());
      return open(lease, host -> RoomDriver.create(spec, host), /* created= */ true)
          .exceptionallyCompose(
              failure -> failAfter(lease.closeRoom(), notCreated(Dismissal.unwrap(failure))));
    }

    private CompletableFuture<Found> recover(Claim.Granted granted) {
      Lease lease = granted.lease();
      StoredLog log = granted.log();
      if (reachedLimit > 0) {
        return failAfter(lease.release(), full(CloseReason.TRY_AGAIN));
      }
      long logBytes = log.writes().stream().mapToLong(write -> write.bytes().length).sum();
      if (!memory.tryHold(logBytes)) {
        return failAfter(lease.release(), shortOfMemory(/* stored= */ true));
      }
      return open(
              lease,
              host -> {
                memory.adjust(-logBytes);
                StuckRooms.check(services.store(), lease.roomId(), game, choice != null);
                return rebuild(host, log, granted.rest());
              },
              /* created= */ false)
          .exceptionallyCompose(
              failure ->
                  failAfter(lease.release(), giveUp(Dismissal.unwrap(failure), log.writes())));
    }

    private RoomDriver<?, ?> rebuild(RoomHost host, StoredLog log, @Nullable Rest rest) {
      HostedGame<?, ?> hosted =
          choice == KeptRooms.Choice.RESTART
              ? game.hosted().withRestartFromSnapshot()
              : game.hosted();
      RoomImage image =
          Recovery.rebuild(
              hosted,
              game.fingerprint(),
              choice == null
                  ? log.writes()
                  : Recovery.withoutFailedTick(log.writes(), log.horizon()),
              log.horizon());
      if (image.tick() < log.horizon()) {
        LOG.warn(
            "Room {} goes on from before its horizon: ticks {} to {} are lost, if they were played",
            LogText.quoted(name),
            image.tick() + 1,
            log.horizon());
      }
      var settings = services.config().rooms();
      if (rest != null) {
        woken = true;
        var slept = Duration.ofMillis(services.config().clock().millis() - rest.sinceMillis());
        return RoomDriver.wake(game.hosted(), settings, image, log.nextSequence(), host, slept);
      }
      return RoomDriver.recover(game.hosted(), settings, image, log.nextSequence(), host);
    }

    /** Builds the room away from its loop, since that takes as long as its state is large. */
    private CompletableFuture<Found> open(
        Lease lease, Function<RoomHost, RoomDriver<?, ?>> builder, boolean created) {
      return CompletableFuture.supplyAsync(
              () -> memory.inTurn(() -> build(lease, builder, created)), services.threads().loaders)
          .thenApplyAsync(
              running -> {
                kept.forget(name);
                running.woken = woken;
                relay.start(running);
                return new Found(running, created);
              },
              loop);
    }

    /** What a room weighs is known only once it is built. */
    private RunningRoom build(
        Lease lease, Function<RoomHost, RoomDriver<?, ?>> builder, boolean created) {
      requireMemory(created);
      var built = new RunningRoom(services, name, loop, lease, memory, builder, onVacancy);
      requireMemory(created);
      return built;
    }

    private void requireMemory(boolean created) {
      if (!memory.isWithinShare()) {
        throw shortOfMemory(/* stored= */ !created);
      }
    }

    private Dismissal notCreated(Throwable cause) {
      if (cause instanceof Dismissal explained) {
        return explained;
      }
      if (cause instanceof InvalidEvent refusal) {
        return new Dismissal(CloseReason.REFUSED, String.valueOf(refusal.getMessage()));
      }
      game.meters().failedRooms.increment();
      services.incidents().failed(name, "The game's set-up threw.", cause);
      return new Dismissal(CloseReason.ROOM_FAILED, "The game could not set up the room.");
    }

    private Dismissal giveUp(Throwable cause, List<RoomWrite> segment) {
      if (cause instanceof Dismissal known) {
        return known;
      }
      if (cause instanceof StoreException && !(cause instanceof DamagedRecord)) {
        return Dismissal.of(cause);
      }
      if (Blame.isTheJvms(cause)) {
        services.incidents().failed(name, "There was no memory to load it.", cause);
        return Dismissal.keepingSeat("The server is short of memory.");
      }
      boolean explained = cause instanceof MalformedData || cause instanceof DamagedRecord;
      if (kept.keep(
          name,
          explained ? String.valueOf(cause.getMessage()) : cause.toString(),
          seatsIn(segment))) {
        game.meters().failedRooms.increment();
        LOG.error(
            "Room {} cannot be loaded, and stays in the store",
            LogText.quoted(name),
            LogText.escaped(cause));
      }
      return kept.recentFailure(name).orElseThrow();
    }

    private Dismissal full(CloseReason reason) {
      return new Dismissal(reason, "The server is at its limit of " + reachedLimit + " rooms.");
    }
  }

  private static List<SeatImage> seatsIn(List<RoomWrite> segment) {
    try {
      return segment.isEmpty() ? List.of() : Recovery.seatsIn(segment);
    } catch (MalformedData unreadable) {
      return List.of();
    }
  }

  private static Dismissal shortOfMemory(boolean stored) {
    String detail = Closed.SHORT_OF_MEMORY.detail();
    return stored ? Dismissal.keepingSeat(detail) : new Dismissal(CloseReason.LIMIT, detail);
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
