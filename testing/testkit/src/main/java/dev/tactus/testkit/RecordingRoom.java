package dev.tactus.testkit;

import dev.tactus.core.spi.Declared;
import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.core.spi.wire.Link;
import dev.tactus.core.spi.wire.Packet;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.room.HostedGame;
import dev.tactus.room.RoomSettings;
import dev.tactus.room.spi.Account;
import dev.tactus.room.spi.Connection;
import dev.tactus.room.spi.Entrant;
import dev.tactus.room.spi.Order;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.room.spi.RoomHost;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.room.spi.SealedTick;
import dev.tactus.room.spi.log.Changes;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.testkit.Match.Move;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** A real room in virtual time, which writes down all that is tried in it as a {@link Match}. */
final class RecordingRoom<S extends GameState, I> implements RoomHost, Link {
  private final Game<S, I> game;
  private final Match.Start start;
  private final Random random;
  private final ServerCodeWatch<S, I> watch;
  private final RoomDriver<S, I> room;
  private final List<Move<I>> moves = new ArrayList<>();
  private final Map<PlayerId, Person> people = new HashMap<>();
  private final List<Person> arriving = new ArrayList<>();
  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private @Nullable RoomWrite lastWrite;
  private @Nullable Throwable interruption;
  private int matches;
  private int tick;

  private static final class Person {
    final Entrant entrant;
    Connection connection;
    int submitted;
    int handled;

    Person(Entrant entrant, Connection connection) {
      this.entrant = entrant;
      this.connection = connection;
    }
  }

  @SuppressWarnings(
      "NullAway") // A room that is being built asks its host only for time and chance.
  RecordingRoom(HostedGame<S, I> hosted, Match.Start start, long seed) {
    this.start = start;
    game = hosted.game();
    random = new Random(seed);
    watch = new ServerCodeWatch<>(game);
    var settings =
        new RoomSettings()
            .graceMillis(Integer.MAX_VALUE)
            .idleMillis(Integer.MAX_VALUE)
            .inputsPerSecond(1_000_000);
    Object options = start.options();
    byte[] encoded = options == null ? new byte[0] : Declared.toBytes(game.optionsCodec(), options);
    HostedGame<S, I> watched = watch.around(hosted).withSetUp(start.serverSetUp()::accept);
    room =
        RoomDriver.create(new RoomSpec<>(watched, 0, settings, "generated", true, encoded), this);
  }

  /** Returns the state after the last tick in which anything happened. */
  S state() {
    return room.state();
  }

  Match<I> match() {
    var match = new Match<>(start, moves, tick);
    match.requests = watch::reportTo;
    return interruption == null ? match : match.cutShortBy(interruption);
  }

  /** Runs the next tick, and returns false if the rules threw, for a check to report. */
  boolean runTick() {
    tick++;
    do {
      room.advance();
      for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
        task.run();
      }
    } while (room.deadlineNanos() <= nowNanos());
    watch.requireGoodConduct(this::inspector);
    return interruption == null;
  }

  void join(String name) {
    var entrant = new Entrant(name, "seat " + tick + " " + arriving.size(), null, false, false);
    arriving.add(new Person(entrant, room.join(this, Account.UNLIMITED, entrant)));
  }

  boolean isConnected(PlayerId player) {
    return room.has(person(player).connection);
  }

  void disconnect(PlayerId player) {
    room.closed(person(player).connection);
  }

  void reconnect(PlayerId player) {
    Person person = person(player);
    person.connection = room.join(this, Account.UNLIMITED, person.entrant);
    person.submitted = person.handled;
  }

  void submit(PlayerId player, Submit.Kind kind, byte[] payload) {
    Person person = person(player);
    room.receive(person.connection, new Submit(++person.submitted, kind, 0, payload).toBytes());
  }

  void order(Order order) {
    room.order(order, Order.Receipt.UNWANTED);
  }

  private Person person(PlayerId player) {
    return Objects.requireNonNull(people.get(player));
  }

  private Inspector<S, I> inspector() {
    var inspector = new Inspector<>(game, match());
    inspector.tick = tick;
    return inspector;
  }

  @Override
  @SuppressWarnings("unchecked") // The tick is this room's own.
  public void sealed(SealedTick<?> any, long lateNanos) {
    var sealed = (SealedTick<I>) any;
    List<TickEvent<I>> events = sealed.frame().events();
    int noted = 0;
    for (SealedTick.Rejection<I> rejection : sealed.rejections()) {
      note(events.subList(noted, rejection.position()));
      noted = rejection.position();
      note(rejection.events());
      if (!(rejection.cause() instanceof InvalidEvent)) {
        if (rejection.events().isEmpty()) {
          watch.threw("the referee", rejection.cause());
        }
        interruption = rejection.cause();
        return;
      }
    }
    note(events.subList(noted, events.size()));
    watch.sealed(events);
    sealed.answers().forEach(answer -> person(answer.player()).handled = answer.outcome().number());
  }

  private void note(List<TickEvent<I>> events) {
    for (TickEvent<I> event : events) {
      moves.add(new Move<>(tick, event));
      if (event instanceof TickEvent.FromServer<I> issued
          && issued.event() instanceof RoomEvent.Joined joined
          && !joined.bot()) {
        people.computeIfAbsent(joined.player(), unused -> arriving.remove(0));
      }
    }
  }

  @Override
  public void stopped(Closed why, @Nullable Throwable cause) {
    interruption = cause;
    if (lastWrite != null
        && lastWrite.kind() == RoomWrite.Kind.CHANGES
        && lastWrite.horizon() < tick) {
      byte[] failed = Changes.fromBytes(lastWrite.bytes()).frame();
      note(
          FrameCodec.tickOf(failed) == tick
              ? new FrameCodec<>(game).read(new ByteReader(failed), 0).events()
              : List.of());
    }
  }

  @Override
  public void problem(String what, Throwable cause) {
    // The watch has heard of it, or it is among the tick's rejections.
  }

  @Override
  public long nowNanos() {
    return tick * (1_000_000_000L / game.ticksPerSecond());
  }

  @Override
  public Random random() {
    return random;
  }

  @Override
  public String seed() {
    return matches++ == 0 ? start.seed() : start.seed() + " rematch " + matches;
  }

  @Override
  public void write(RoomWrite write) {
    lastWrite = write;
    tasks.add(() -> room.stored(write));
  }

  @Override
  public void execute(Runnable task) {
    tasks.add(task);
  }

  @Override
  public void send(Packet packet) {
    // Nobody listens: a check plays the match again for each kind of peer.
  }

  @Override
  public long unsentBytes() {
    return 0;
  }

  @Override
  public void close() {}
}
