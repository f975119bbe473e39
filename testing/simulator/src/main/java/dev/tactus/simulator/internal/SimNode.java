package dev.tactus.simulator.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.ClientMessage.Hello;
import dev.tactus.core.spi.wire.Packet;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.room.HostedGame;
import dev.tactus.room.spi.Account;
import dev.tactus.room.spi.DesyncReport;
import dev.tactus.room.spi.Downtime;
import dev.tactus.room.spi.Entrant;
import dev.tactus.room.spi.Order;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.room.spi.RoomHost;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.room.spi.SealedTick;
import dev.tactus.room.spi.log.Recovery;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.RoomWrite;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One server process that owns the room for a while. It can crash, freeze and wake, and run out of
 * memory. Like the lobby, it loads a room again that a failure unloaded.
 */
final class SimNode<S extends GameState, I> implements RoomHost {
  static final Closed COME_BACK = new Closed(CloseReason.TRY_AGAIN, "The server is restarting.");

  private static final double RELOAD_MILLIS = 1_000;

  /** The hash of the room's own state after each tick that this node sealed. */
  final TickHashes sealed = new TickHashes();

  /** The frames with events that this node sealed, by tick. */
  final NavigableMap<Integer, TickFrame<I>> frames = new TreeMap<>();

  final Sabotage sabotage = new Sabotage();

  /** Null if the stored room does not load. */
  final @Nullable RoomDriver<S, I> room;

  /** Why it does not. */
  String refusal = "";

  @Nullable Closed stoppedBecause;

  private final World<S, I> world;
  private final int epoch;
  private final Scheduler.Alarm alarm;
  private final Downtime downtime;
  private final List<Wire> wires = new ArrayList<>();
  private final ArrayDeque<Runnable> backlog = new ArrayDeque<>();
  private boolean frozen;
  private boolean crashed;

  /** Claims the room, and loads it even after its rules threw if {@code insist}. */
  SimNode(World<S, I> world, boolean insist) {
    this.world = world;
    epoch = world.store.claim();
    downtime = new Downtime(world.time.nowNanos());
    alarm = world.time.new Alarm(() -> drive(RoomDriver::advance));
    room = open(insist);
    drive(RoomDriver::advance);
  }

  private @Nullable RoomDriver<S, I> open(boolean insist) {
    HostedGame<S, I> hosted = sabotage.inside(world.hosted);
    SimStore store = world.store;
    if (store.log.isEmpty()) {
      var spec =
          new RoomSpec<>(
              hosted, world.build, world.settings, World.ROOM, world.isPrivate, new byte[0]);
      return RoomDriver.create(spec, this);
    }
    List<RoomWrite> segment = store.newestSegment();
    try {
      RoomImage image =
          Recovery.rebuild(
              world.hosted,
              world.build,
              insist ? Recovery.withoutFailedTick(segment, store.horizon) : segment,
              store.horizon);
      return RoomDriver.recover(hosted, world.settings, image, store.log.size(), this);
    } catch (MalformedData unloadable) {
      refusal = String.valueOf(unloadable.getMessage());
      return null;
    }
  }

  /** Calls the room in this process: now, when it wakes, or never. */
  void drive(Consumer<RoomDriver<S, I>> call) {
    RoomDriver<S, I> driver = room;
    if (driver != null) {
      run(() -> call.accept(driver));
    }
  }

  /** Runs {@code work} in this process: now, when it wakes, or never. */
  void run(Runnable work) {
    if (frozen) {
      backlog.add(work);
    } else if (!crashed) {
      work.run();
      if (room != null && stoppedBecause == null) {
        alarm.setBy(Math.min(room.deadlineNanos(), nowNanos() + Downtime.HEARTBEAT_NANOS));
      }
    }
  }

  void order(Order order, Order.Receipt receipt) {
    world.performed.add(order.getClass());
    drive(driver -> driver.order(order, receipt));
  }

  boolean isServing() {
    return !crashed && !frozen && room != null && room.isOpen();
  }

  void accept(Wire wire, Runnable accepted, Runnable refusedConnection) {
    if (crashed) {
      refusedConnection.run();
    } else {
      wires.add(wire);
      run(accepted);
    }
  }

  void receive(Wire wire, byte[] bytes) {
    ClientMessage message = world.noteMessage(bytes);
    if (room == null) {
      wire.send(new Packet(new ServerMessage.KeepWaiting(refusal).toBytes()));
      new Closed(CloseReason.TRY_AGAIN, refusal).end(wire);
    } else if (wire.connection != null) {
      room.receive(wire.connection, bytes);
    } else if (message instanceof Hello hello) {
      wire.connection = room.join(wire, Account.UNLIMITED, Entrant.unchecked(hello));
    }
  }

  void closed(Wire wire) {
    wires.remove(wire);
    if (room != null && wire.connection != null) {
      room.closed(wire.connection);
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
  public long nowNanos() {
    return world.time.nowNanos();
  }

  @Override
  public long downtimeNanos(long nowNanos) {
    return downtime.report(nowNanos);
  }

  @Override
  public Random random() {
    return world.serverRandom;
  }

  @Override
  public boolean hasSlowStore() {
    return true;
  }

  @Override
  public void write(RoomWrite write) {
    sabotage.reached(Sabotage.Place.WRITE);
    world.store.write(
        write,
        epoch,
        () -> drive(driver -> driver.stored(write)),
        () -> drive(driver -> driver.abandon(COME_BACK)));
  }

  void storeLostItsTail() {
    drive(driver -> driver.storeNeedsSnapshot());
  }

  @Override
  public void execute(Runnable task) {
    world.time.afterMillis(0, () -> run(task));
  }

  @Override
  @SuppressWarnings("unchecked") // They are this room's ticks.
  public void sealed(SealedTick<?> tick, long lateNanos) {
    if (!tick.frame().events().isEmpty()) {
      frames.put(tick.tick(), (TickFrame<I>) tick.frame());
    }
    S state = Objects.requireNonNull(room).state();
    sealed.put(tick.tick(), world.hosted.game().stateCodec().hash(state));
    sabotage.reached(Sabotage.Place.REPORT);
  }

  @Override
  public void stopped(Closed why, @Nullable Throwable cause) {
    stoppedBecause = why;
    world.stopped(why);
    if (cause != null) {
      problem(why.detail(), cause);
      // The lobby lets go of the lease once the store has what was queued.
      world.store.afterQueuedWrites(() -> world.time.afterMillis(RELOAD_MILLIS, this::reload));
    }
  }

  private void reload() {
    if (equals(world.node) && !crashed) {
      world.replaceNode(/* insist= */ false);
    }
  }

  @Override
  public void problem(String what, Throwable cause) {
    if (!Sabotage.threw(cause)) {
      world.troubles.add(new Violation(what, cause));
    }
  }

  @Override
  public void desync(DesyncReport report) {
    if (!world.corrupted.contains(report.player())) {
      world.desyncs.add(report);
    }
  }
}
