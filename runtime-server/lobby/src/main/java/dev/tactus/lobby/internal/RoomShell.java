package dev.tactus.lobby.internal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.tactus.core.internal.wire.ServerMessage.Closed;
import dev.tactus.room.internal.DesyncReport;
import dev.tactus.room.internal.RoomHost;
import dev.tactus.room.internal.log.RoomWrite;
import dev.tactus.store.RoomName;
import dev.tactus.store.internal.Lease;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes a room's calls. What needs the room itself is noted, and done once the room has returned.
 */
final class RoomShell implements RoomHost {
  private static final Random RANDOM = new SecureRandom();

  // A client's own figures must not be able to swamp everyone else's.
  private static final int MAX_ROUND_TRIP_MILLIS = 10_000;
  private static final int MAX_ROLLBACKS = 1_000;

  final RoomName name;
  final ServedGame game;
  final Lease lease;
  final Tenure tenure;
  final Incidents incidents;
  private final Executor workers;

  /** Made while the room was being built, away from its loop. */
  private final List<RoomWrite> firstWrites = new ArrayList<>(1);

  private @Nullable Consumer<LongConsumer> runner;
  boolean changed = true;
  int sealedTicks;
  @Nullable Closed stoppedFor;

  RoomShell(RoomName name, ServedGame game, Lease lease, Tenure tenure, Services services) {
    this.name = name;
    this.game = game;
    this.lease = lease;
    this.tenure = tenure;
    incidents = services.incidents();
    workers = services.threads().encoders;
  }

  /** Begins to pass calls on. Call it on the room's loop. */
  void start(Consumer<LongConsumer> runner) {
    this.runner = runner;
    firstWrites.forEach(this::write);
    firstWrites.clear();
  }

  @Override
  public void write(RoomWrite write) {
    if (runner == null) {
      firstWrites.add(write);
    } else {
      lease.append(write);
      tenure.appended(write);
    }
  }

  @Override
  public Random random() {
    return RANDOM;
  }

  @Override
  public void execute(LongConsumer task) {
    tenure.loop.execute(() -> Objects.requireNonNull(runner).accept(task));
  }

  @Override
  public void offload(Runnable work) {
    workers.execute(work);
  }

  @Override
  public void stopped(Closed why, @Nullable Throwable cause) {
    stoppedFor = why;
    if (cause != null) {
      game.meters().failedRooms.increment();
      incidents.failed(name, why.detail() + " Its replay is number " + lease.roomId() + ".", cause);
    }
  }

  @Override
  public void problem(String what, Throwable cause) {
    incidents.problem(name, what, cause);
  }

  @Override
  public void desync(DesyncReport report) {
    game.meters().desyncs.increment();
    incidents.desync(name, report.toString());
  }

  @Override
  public void changed() {
    changed = true;
  }

  @Override
  public void sealed(long lateNanos) {
    sealedTicks++;
    game.meters().tickLateness.record(lateNanos, NANOSECONDS);
  }

  @Override
  public void refused() {
    game.meters().refusedInputs.increment();
  }

  @Override
  public void measured(int roundTripMillis, int rollbacks) {
    game.meters().roundTrip.record(Math.min(roundTripMillis, MAX_ROUND_TRIP_MILLIS), MILLISECONDS);
    game.meters().rollbacks.increment(Math.min(rollbacks, MAX_ROLLBACKS));
  }
}
