package dev.tactus.room.spi;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.Link;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.room.HostedGame;
import dev.tactus.room.RoomSettings;
import dev.tactus.room.internal.Outgoing;
import dev.tactus.room.internal.Room;
import dev.tactus.room.internal.RoomServices;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.RoomWrite;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs one room for any host: the lobby, offline play, the simulator or the test kit. Each call is
 * one turn: it tells the room the time, hands it the news, and carries out what the room then asks
 * for. Whatever is thrown in a turn unloads the room, which stays in the store as it was.
 *
 * <p>The host calls it on one thread, reads {@link #deadlineNanos} after every call and every task
 * of {@link RoomHost#execute}, and calls {@link #advance} by then.
 */
public final class RoomDriver<S extends GameState, I> {
  /** The deadline of a room that has nothing to do until it is called. */
  public static final long NO_DEADLINE = Long.MAX_VALUE;

  /** Bounds one turn, so that a room that is behind lets the others on its thread run. */
  private static final int MAX_TICKS_AT_ONCE = 8;

  private static final Closed FAILED =
      new Closed(
          CloseReason.TRY_AGAIN, "The server failed to run the room, and will load it again.");

  private final RoomSpec<S, I> spec;
  private final RoomHost host;
  private final Room<S, I> room;
  private long nowNanos;
  private long downtimeNanos = -1;

  private RoomDriver(
      RoomSpec<S, I> spec,
      RoomHost host,
      @Nullable RoomImage image,
      long sequence,
      long sleptMillis) {
    this.spec = spec;
    this.host = host;
    var services =
        new RoomServices(
            host.roomId(),
            host.hasSlowStore(),
            host.tickPhase(),
            host.random(),
            host::seed,
            this::post);
    room = new Room<>(spec, services, image, sequence, sleptMillis, host.nowNanos());
  }

  /**
   * Builds a new room, on any thread. Its first turn writes a snapshot.
   *
   * @throws RuntimeException if the options are malformed, or the game's set-up throws; an {@link
   *     InvalidEvent}'s message is meant for the client
   */
  public static <S extends GameState, I> RoomDriver<S, I> create(
      RoomSpec<S, I> spec, RoomHost host) {
    return new RoomDriver<>(spec, host, null, 0, -1);
  }

  /**
   * Builds a stored room, on any thread. Its first turn writes a snapshot, and its clock stands
   * until a player is back.
   *
   * @param image under the rules of {@code hosted}
   * @param nextSequence the first free position in the room's log
   */
  public static <S extends GameState, I> RoomDriver<S, I> recover(
      HostedGame<S, I> hosted,
      RoomSettings settings,
      RoomImage image,
      long nextSequence,
      RoomHost host) {
    return new RoomDriver<>(specOf(hosted, settings, image), host, image, nextSequence, -1);
  }

  /**
   * Builds a room that was left out of memory for {@code slept}. That time counts, up to the room's
   * first deadline, and it waits for nobody.
   */
  public static <S extends GameState, I> RoomDriver<S, I> wake(
      HostedGame<S, I> hosted,
      RoomSettings settings,
      RoomImage image,
      long nextSequence,
      RoomHost host,
      Duration slept) {
    return new RoomDriver<>(
        specOf(hosted, settings, image), host, image, nextSequence, Math.max(0, slept.toMillis()));
  }

  private static <S extends GameState, I> RoomSpec<S, I> specOf(
      HostedGame<S, I> hosted, RoomSettings settings, RoomImage image) {
    long fingerprint = image.rules().fingerprint();
    return new RoomSpec<>(
        hosted, fingerprint, settings, image.name(), image.isPrivate(), image.options());
  }

  public RoomSpec<S, I> spec() {
    return spec;
  }

  /** Returns the state after the last sealed tick, which may not be stored yet. Only read it. */
  public S state() {
    return room.state();
  }

  /** Returns the whole room after the last sealed tick. */
  public RoomImage image() {
    return room.image();
  }

  /** Returns about how much memory the frames take that it keeps for undoing. */
  public long recentFrameBytes() {
    return room.recentFrameBytes();
  }

  public RoomSummary summary() {
    return room.summary();
  }

  /** Returns false once the room has begun to stop. */
  public boolean isOpen() {
    return room.isOpen();
  }

  /** Returns whether the room has this client, having let it in. */
  public boolean has(Connection connection) {
    return room.has(connection);
  }

  /** Returns whether {@code entrant} would get back a seat that it already holds. */
  public boolean holdsSeatFor(Entrant entrant) {
    return room.holdsSeatFor(entrant);
  }

  /** Returns when {@link #advance} is next needed, or {@link #NO_DEADLINE}. */
  public long deadlineNanos() {
    return room.deadlineNanos();
  }

  /**
   * Returns how long after its last turn the room could stay out of memory and miss no deadline: 0
   * while anyone is connected or anything is under way, and {@link #NO_DEADLINE} if it has none.
   */
  public long restNanos() {
    return room.restNanos();
  }

  /** Does what has fallen due. It is safe to call early. */
  public void advance() {
    int turns = 0;
    do {
      turn(room::advance);
    } while (++turns < MAX_TICKS_AT_ONCE && room.deadlineNanos() <= nowNanos);
  }

  /** Lets a client in, or tells it why not. */
  public Connection join(Link link, Account account, Entrant entrant) {
    var connection = new Connection(link, account, spec.settings().maxUnsentBytes());
    turn(() -> room.join(connection, entrant));
    return connection;
  }

  /** Handles a client's message. A bad one ends that connection and harms nothing else. */
  public void receive(Connection from, byte[] message) {
    turn(() -> room.receive(from, message));
  }

  /** Reports that a client's link is gone. Safe to repeat. */
  public void closed(Connection connection) {
    turn(() -> room.closed(connection));
  }

  /** Carries out {@code order} in the next tick. */
  public void order(Order order, Order.Receipt receipt) {
    turn(() -> room.order(order, receipt));
  }

  /** Reports that {@code write} and all before it are stored. */
  public void stored(RoomWrite write) {
    turn(() -> room.stored(write));
  }

  /** Reports that the store has lost the end of the log, and can go on only from a snapshot. */
  public void storeNeedsSnapshot() {
    turn(room::saveAgain);
  }

  /** Stops at once and confirms nothing more: another node owns the room, or the store is gone. */
  public void abandon(Closed why) {
    turn(() -> room.abandon(why, null));
  }

  private void post(Runnable task) {
    host.execute(() -> turn(task));
  }

  private void turn(Runnable news) {
    try {
      nowNanos = host.nowNanos();
      long totalNanos = host.downtimeNanos(nowNanos);
      room.passTime(nowNanos, downtimeNanos < 0 ? 0 : totalNanos - downtimeNanos);
      downtimeNanos = totalNanos;
      news.run();
      drain();
    } catch (RuntimeException | Error thrown) {
      room.abandon(FAILED, thrown);
      drain();
    }
  }

  private void drain() {
    for (Outgoing next = room.poll(); next != null; next = room.poll()) {
      if (next instanceof Outgoing.Send send) {
        send(send);
      } else if (next instanceof Outgoing.Write write) {
        host.write(write.write());
      } else if (next instanceof Outgoing.Report report) {
        report.tell().accept(host);
      } else if (next instanceof Outgoing.End end) {
        end.connection().end(end.why());
      } else if (next instanceof Outgoing.Settle settle) {
        settle.receipt().settle(settle.failure());
      } else if (next instanceof Outgoing.Offload offload) {
        host.offload(() -> post(outcomeOf(offload.work())));
      }
    }
  }

  private void send(Outgoing.Send send) {
    for (int at = 0; at < send.to().size(); at++) {
      Connection connection = send.to().get(at);
      Closed why = connection.send(send.packets(), nowNanos);
      if (why != null) {
        connection.end(why);
        room.closed(connection);
      }
    }
  }

  private Runnable outcomeOf(Supplier<Runnable> work) {
    try {
      return work.get();
    } catch (RuntimeException | Error thrown) {
      return () -> room.abandon(FAILED, thrown);
    }
  }
}
