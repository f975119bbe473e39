package dev.tactus.offline.spi;

import dev.tactus.client.JoinOptions;
import dev.tactus.client.spi.Client;
import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.Declared;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.room.HostedGame;
import dev.tactus.room.RoomSettings;
import dev.tactus.room.spi.DesyncReport;
import dev.tactus.room.spi.Downtime;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.room.spi.RoomHost;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.room.spi.log.RoomWrite;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The real room and its clients on one clock, joined by a queue. Nothing is stored. */
public final class LocalRoom<S extends GameState, I> {
  private final RoomDriver<S, I> room;
  private final Downtime downtime;
  private final LongSupplier nanoClock;
  private final List<Client<S, I>> clients = new ArrayList<>();
  private final List<LocalUplink> uplinks = new ArrayList<>();

  /** Neither the room nor a client may be called back, so what they cause waits here. */
  private final Queue<Runnable> tasks = new ArrayDeque<>();

  /** What a client is told once the room has stopped, since no store could bring it back. */
  @Nullable Closed ended;

  /**
   * Opens a room.
   *
   * @param random gives the matches' seeds and the referee's chance
   * @param problems hears what a game's code threw, whether or not that stopped the room
   */
  public LocalRoom(
      RoomSpec<S, I> spec,
      Random random,
      LongSupplier nanoClock,
      BiConsumer<String, Throwable> problems) {
    this.nanoClock = nanoClock;
    downtime = new Downtime(now());
    room = RoomDriver.create(spec, new Host(random, problems));
  }

  /** Opens a room on the system's clock, which waits for its players however long they pause. */
  public static <S extends GameState, I> LocalRoom<S, I> forPlay(
      HostedGame<S, I> game, @Nullable Object options) {
    var settings = new RoomSettings().graceMillis(Integer.MAX_VALUE).idleMillis(Integer.MAX_VALUE);
    byte[] encoded =
        options == null ? new byte[0] : Declared.toBytes(game.game().optionsCodec(), options);
    var spec = new RoomSpec<>(game, 0, settings, "offline", /* isPrivate= */ true, encoded);
    // A page has no logging library, and its standard error is the browser's console.
    return new LocalRoom<>(
        spec,
        new Random(),
        System::nanoTime,
        (what, cause) -> System.err.println(what + " " + cause));
  }

  public RoomDriver<S, I> room() {
    return room;
  }

  /** Returns a new client, which enters the room in the next {@link #advance}. */
  public Client<S, I> join(JoinOptions options) {
    var uplink = new LocalUplink(this);
    JoinOptions complete =
        options.secret().isEmpty() ? options.withSecret("seat " + clients.size()) : options;
    var client = new Client<>(room.spec().hosted().game(), 0, "", complete, uplink, nanoClock);
    uplink.serve(client);
    clients.add(client);
    uplinks.add(uplink);
    return client;
  }

  /** Cuts a client's link and lets it make no other, or lifts that. */
  public void setReachable(Client<S, I> client, boolean reachable) {
    uplinks.get(clients.indexOf(client)).setReachable(reachable);
  }

  /** Delivers every message, does all that is due, and returns the next deadline. */
  public long advance() {
    runTasks();
    room.advance();
    runTasks();
    for (int at = 0; at < clients.size(); at++) {
      clients.get(at).advance();
    }
    runTasks();
    long deadlineNanos = Math.min(room.deadlineNanos(), now() + Downtime.HEARTBEAT_NANOS);
    for (Client<S, I> client : clients) {
      deadlineNanos = Math.min(deadlineNanos, client.deadlineNanos());
    }
    return deadlineNanos;
  }

  private long now() {
    return nanoClock.getAsLong();
  }

  // Locked because a referee may get a reply on another thread.
  void later(Runnable task) {
    synchronized (tasks) {
      tasks.add(task);
    }
  }

  private @Nullable Runnable nextTask() {
    synchronized (tasks) {
      return tasks.poll();
    }
  }

  private void runTasks() {
    for (Runnable task = nextTask(); task != null; task = nextTask()) {
      task.run();
    }
  }

  private final class Host implements RoomHost {
    private final Random random;
    private final BiConsumer<String, Throwable> problems;

    Host(Random random, BiConsumer<String, Throwable> problems) {
      this.random = random;
      this.problems = problems;
    }

    @Override
    public void write(RoomWrite write) {
      later(() -> room.stored(write));
    }

    @Override
    public long nowNanos() {
      return now();
    }

    @Override
    public long downtimeNanos(long nowNanos) {
      return downtime.report(nowNanos);
    }

    @Override
    public Random random() {
      return random;
    }

    @Override
    public void execute(Runnable task) {
      later(task);
    }

    @Override
    public void stopped(Closed why, @Nullable Throwable cause) {
      ended = cause == null ? why : new Closed(CloseReason.ROOM_FAILED, why.detail());
      if (cause != null) {
        problem(why.detail(), cause);
      }
    }

    @Override
    public void desync(DesyncReport report) {
      problem("A client disagrees.", new IllegalStateException(report.toString()));
    }

    @Override
    public void problem(String what, Throwable cause) {
      later(() -> problems.accept(what, cause));
    }
  }
}
