package dev.tactus.simulator.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.internal.wire.ClientMessage;
import dev.tactus.core.internal.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.room.internal.Connection;
import dev.tactus.room.internal.DesyncReport;
import dev.tactus.room.internal.Entrant;
import dev.tactus.room.internal.Room;
import dev.tactus.room.internal.RoomHost;
import dev.tactus.room.internal.RoomSpec;
import dev.tactus.room.internal.log.Recovery;
import dev.tactus.room.internal.log.RoomImage;
import dev.tactus.room.internal.log.RoomWrite;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One server process that owns the room for a while. It can crash, or freeze and wake. */
final class SimNode<S extends GameState, I> implements RoomHost {
  static final Closed COME_BACK = new Closed(CloseReason.TRY_AGAIN, "The server is restarting.");

  /** The hash of the room's own state after each tick that this node sealed. */
  final TickHashes sealed = new TickHashes();

  final Room<S, I> room;
  @Nullable Closed stoppedBecause;

  private final World<S, I> world;
  private final int epoch;
  private final Scheduler.Alarm alarm;
  private final List<Wire> wires = new ArrayList<>();
  private final ArrayDeque<Runnable> backlog = new ArrayDeque<>();
  private final Runnable stored;
  private final Runnable refused;
  private boolean frozen;
  private boolean crashed;

  SimNode(World<S, I> world) {
    this.world = world;
    epoch = world.store.claim();
    alarm = world.time.new Alarm(() -> run(() -> room().advance(now())));
    stored = () -> run(() -> room().stored(1, now()));
    refused = () -> run(() -> room().abandon(COME_BACK));
    if (world.store.log.isEmpty()) {
      var spec =
          new RoomSpec<>(world.hosted, 0, world.settings, World.ROOM, world.isPrivate, new byte[0]);
      room = Room.create(spec, this, now());
    } else {
      RoomImage image =
          Recovery.rebuild(world.hosted, 0, world.store.newestSegment(), world.store.horizon);
      room = Room.recover(world.hosted, world.settings, image, world.store.log.size(), this, now());
    }
    alarm.setBy(room.deadlineNanos());
  }

  private Room<S, I> room() {
    return room;
  }

  private long now() {
    return world.time.nowNanos();
  }

  /** Runs {@code work} in this process: now, when it wakes, or never. */
  void run(Runnable work) {
    if (frozen) {
      backlog.add(work);
    } else if (!crashed) {
      work.run();
      alarm.setBy(room.deadlineNanos());
    }
  }

  boolean isServing() {
    return !crashed && !frozen && room.isOpen();
  }

  void accept(Wire wire, Runnable accepted, Runnable refusedConnection) {
    if (crashed || stoppedBecause != null) {
      refusedConnection.run();
    } else {
      wires.add(wire);
      run(accepted);
    }
  }

  void receive(Wire wire, byte[] message) {
    if (wire.connection != null) {
      wire.connection.receive(message, now());
    } else if (ClientMessage.read(message) instanceof ClientMessage.Hello hello) {
      var entrant =
          new Entrant(hello.name(), hello.secret(), null, hello.spectator(), hello.resuming());
      wire.connection = room.join(wire, entrant, now());
    }
  }

  void closed(Wire wire) {
    wires.remove(wire);
    Connection connection = wire.connection;
    if (connection != null) {
      connection.closed(now());
    }
  }

  /** Ends the process. What it had already written to sockets and the store may still arrive. */
  void crash() {
    crashed = true;
    List.copyOf(wires).forEach(Wire::close);
  }

  void freezeMillis(double millis) {
    frozen = true;
    world.time.afterMillis(
        millis,
        () -> {
          frozen = false;
          while (!backlog.isEmpty()) {
            run(backlog.removeFirst());
          }
        });
  }

  @Override
  public void write(RoomWrite write) {
    world.store.write(write, epoch, stored, refused);
  }

  @Override
  public Random random() {
    return world.serverRandom;
  }

  @Override
  public void execute(LongConsumer task) {
    world.time.afterMillis(0, () -> run(() -> task.accept(now())));
  }

  @Override
  public void sealed(long lateNanos) {
    sealed.put(room.state().tick(), world.hosted.game().stateCodec().hash(room.state()));
  }

  @Override
  public void stopped(Closed why, @Nullable Throwable cause) {
    stoppedBecause = why;
    List.copyOf(wires).forEach(Wire::close);
    if (cause != null) {
      problem(why.detail(), cause);
    }
  }

  @Override
  public void problem(String what, Throwable cause) {
    world.troubles.add(new Violation(what, cause));
  }

  @Override
  public void desync(DesyncReport report) {
    world.desyncs.add(report);
  }
}
