package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.Phase;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.room.spi.DesyncReport;
import dev.tactus.room.spi.Order;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.room.spi.RoomHost;
import dev.tactus.room.spi.RoomSummary;
import dev.tactus.room.spi.SealedTick;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.RoomName;
import dev.tactus.store.spi.Lease;
import dev.tactus.store.spi.Rest;
import java.security.SecureRandom;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Hosts one room on a loop, over its lease. Only that loop may call it; any thread may read its
 * final and volatile fields.
 */
final class RunningRoom implements RoomHost {
  private static final Random RANDOM = new SecureRandom();

  /** A room whose next deadline is nearer stays in memory. The default waits are all shorter. */
  private static final long SHORTEST_REST_NANOS = TimeUnit.MINUTES.toNanos(2);

  /** So that a page that reloads, or a run of calls from server code, finds the room still here. */
  private static final long LINGER_NANOS = TimeUnit.SECONDS.toNanos(2);

  private static final Closed RESTING =
      new Closed(CloseReason.TRY_AGAIN, "The room is being put away, and will be loaded again.");

  final RoomName name;
  final ServedGame game;
  final RoomLoop loop;
  final RoomDriver<?, ?> driver;
  final Vacancies vacancies = new Vacancies();
  final TickTimes tickTimes = new TickTimes();
  final Payer payer;
  final Set<ClientLink> sessions = new HashSet<>();

  /** How the names of its kind of quick match begin, or empty if it is none. */
  final String matchPrefix;

  /** Completes when the store has let go of the room. */
  final CompletableFuture<Void> ended = new CompletableFuture<>();

  volatile Listing listing;

  /** Whether something that was thrown unloaded it. */
  volatile boolean failed;

  /** Finds the open room of its name, once this one has become dormant. */
  volatile Supplier<CompletableFuture<RunningRoom>> reload = CompletableFuture::new;

  /** Is told on the loop whenever {@link #listing} may have changed. */
  volatile Runnable onListing = () -> {};

  /** Whether it was dormant until it was loaded. */
  volatile boolean woken;

  private final Services services;
  private final Lease lease;
  private final RoomWeight weight;
  private final Consumer<RunningRoom> onVacancy;
  private final RoomLoop.Alarm alarm;
  private long botsDueNanos = RoomDriver.NO_DEADLINE;
  private long restDueNanos = RoomDriver.NO_DEADLINE;
  private volatile @Nullable Rest rest;
  private boolean botsCame;
  private int promisesEnded;
  private int sealedTicks;
  private boolean changed = true;
  private boolean described;
  private boolean stalled;
  private boolean over;

  /**
   * Builds the room, which takes as long as its state is large. Then call {@link #run} on its loop.
   */
  @SuppressWarnings(
      "NullAway") // A room that is being built asks its host only for time and chance.
  RunningRoom(
      Services services,
      RoomName name,
      RoomLoop loop,
      Lease lease,
      Budget.Holding memory,
      Function<RoomHost, RoomDriver<?, ?>> builder,
      Consumer<RunningRoom> onVacancy) {
    this.services = services;
    this.name = name;
    this.loop = loop;
    this.lease = lease;
    payer = new Payer(lease::chargeTo);
    this.onVacancy = onVacancy;
    game = services.game(name.game());
    lease.keepMail(Courier.kindsOf(services.config()));
    driver = builder.apply(this);
    weight = new RoomWeight(memory, driver);
    listing = Listing.of(game, driver.summary(), driver.spec().options());
    String prefix = game.matchPrefix(driver.spec().options());
    matchPrefix = name.name().startsWith(prefix) ? prefix : "";
    alarm = new RoomLoop.Alarm(() -> run(this::advance));
  }

  /** Every call of the driver goes through here, so none can forget the listing or the alarm. */
  void run(Runnable call) {
    loop.turn = new RoomLoop.Turn(this, Ticker.nanos());
    try {
      call.run();
    } finally {
      loop.turn = null;
      if (changed && !over) {
        changed = false;
        publish(driver.summary());
      }
      restDueNanos =
          canRest()
              ? Math.min(restDueNanos, Ticker.nanos() + LINGER_NANOS)
              : RoomDriver.NO_DEADLINE;
      loop.set(alarm, Math.min(driver.deadlineNanos(), Math.min(botsDueNanos, restDueNanos)));
    }
  }

  /** Returns whether it is dormant, or on its way to that. */
  boolean isResting() {
    return rest != null;
  }

  /** Saves the room and lets go of it. If it has nothing to do for a while, it becomes dormant. */
  void unload(Closed why) {
    driver.advance();
    if (canRest()) {
      long nowMillis = services.config().clock().millis();
      rest = new Rest(nowMillis, nowMillis + TimeUnit.NANOSECONDS.toMillis(driver.restNanos()));
    }
    driver.order(new Order.Stop(isResting() ? RESTING : why), Order.Receipt.UNWANTED);
  }

  private boolean canRest() {
    return sessions.isEmpty()
        && botsDueNanos == RoomDriver.NO_DEADLINE
        && driver.restNanos() >= SHORTEST_REST_NANOS;
  }

  /** Has the room obey {@code order}. Any thread may call it. */
  void order(Order order, Order.Receipt receipt) {
    execute(() -> driver.order(order, receipt));
  }

  /** Notes that a client who was promised a seat has taken it, or never will. */
  void endPromise() {
    promisesEnded++;
    changed = true;
  }

  private void advance() {
    long startNanos = Ticker.nanos();
    if (startNanos >= botsDueNanos) {
      botsDueNanos = RoomDriver.NO_DEADLINE;
      botsCame = true;
      driver.order(new Order.StartWithBots(game.hosted().botsFillSeats()), Order.Receipt.UNWANTED);
    }
    sealedTicks = 0;
    long allocatedBytes = RoomWeight.allocatedBytes();
    driver.advance();
    allocatedBytes = RoomWeight.allocatedBytes() - allocatedBytes;
    if (sealedTicks > 0) {
      long nanos = (Ticker.nanos() - startNanos) / sealedTicks;
      tickTimes.add(nanos);
      game.meters().tickDuration.record(nanos, TimeUnit.NANOSECONDS);
    }
    if (!weight.fitsAfter(allocatedBytes)) {
      services.incidents().outgrew(name);
      driver.order(new Order.Stop(Closed.SHORT_OF_MEMORY), Order.Receipt.UNWANTED);
    } else if (startNanos >= restDueNanos && canRest()) {
      unload(RESTING);
    }
  }

  private void publish(RoomSummary summary) {
    Listing before = listing;
    Listing current = Listing.of(game, summary, driver.spec().options());
    listing = current;
    onListing.run();
    if (!driver.spec().isPrivate() && !(described && current.equals(before))) {
      described = true;
      lease.describe(current.text());
    }
    setStalled(summary.stalled());
    if (!matchPrefix.isEmpty()) {
      vacancies.update(driver.isOpen() ? current.seatsForStrangers() : 0, promisesEnded);
      promisesEnded = 0;
      if (current.seatsForStrangers() > 0) {
        onVacancy.accept(this);
      }
      planBots(summary);
    }
  }

  private void planBots(RoomSummary summary) {
    int waitMillis = game.hosted().botsAfterMillis();
    // Bots keep someone company only once, so that a host who removes them is obeyed.
    boolean lonely = !botsCame && summary.players().size() < game.hosted().botsFillSeats();
    boolean wanted =
        (summary.phase() == Phase.WAITING || (summary.phase() == Phase.RUNNING && lonely))
            && summary.players().stream().anyMatch(RoomSummary.Seated::connected);
    botsDueNanos =
        waitMillis >= 0 && wanted
            ? Math.min(botsDueNanos, Ticker.nanos() + TimeUnit.MILLISECONDS.toNanos(waitMillis))
            : RoomDriver.NO_DEADLINE;
  }

  private void setStalled(boolean now) {
    if (now != stalled) {
      stalled = now;
      game.meters().stalledRooms.addAndGet(now ? 1 : -1);
    }
  }

  @Override
  public long roomId() {
    return lease.roomId();
  }

  @Override
  public long nowNanos() {
    return Ticker.nanos();
  }

  @Override
  public long downtimeNanos(long nowNanos) {
    return loop.downtime.report(nowNanos);
  }

  @Override
  public Random random() {
    return RANDOM;
  }

  @Override
  public boolean hasSlowStore() {
    return true;
  }

  @Override
  public double tickPhase() {
    return loop.nextTickPhase();
  }

  @Override
  public void write(RoomWrite write) {
    lease.append(write);
    loop.wrote();
  }

  @Override
  public void execute(Runnable task) {
    loop.execute(() -> run(task));
  }

  @Override
  public void offload(Runnable work) {
    services.threads().encoders.execute(work);
  }

  @Override
  public void stopped(Closed why, @Nullable Throwable cause) {
    over = true;
    var unusedRelease = ended.thenRun(weight::release);
    failed = cause != null && why.reason().isTemporary();
    botsDueNanos = RoomDriver.NO_DEADLINE;
    vacancies.update(0, 0);
    setStalled(false);
    loop.wrote();
    var unused = letGo(why).whenComplete((nothing, failure) -> ended.complete(null));
    if (cause != null) {
      game.meters().failedRooms.increment();
      services
          .incidents()
          .failed(name, why.detail() + " Its replay is number " + lease.roomId() + ".", cause);
    }
  }

  private CompletableFuture<Void> letGo(Closed why) {
    Rest planned = rest;
    if (planned != null && why.equals(RESTING)) {
      return lease.rest(planned);
    }
    return why.reason().isTemporary() ? lease.release() : lease.closeRoom();
  }

  @Override
  public void problem(String what, Throwable cause) {
    services.incidents().problem(name, what, cause);
  }

  @Override
  public void desync(DesyncReport report) {
    game.meters().desyncs.increment();
    services.incidents().desync(name, report.toString());
  }

  @Override
  public void changed() {
    changed = true;
  }

  @Override
  public void sealed(SealedTick<?> tick, long lateNanos) {
    sealedTicks++;
    game.meters().sealed(tick, lateNanos);
  }

  @Override
  public void storeTook(long nanos) {
    game.meters().storeLag.record(nanos, TimeUnit.NANOSECONDS);
  }

  @Override
  public void measured(int roundTripMillis, int rollbacks) {
    game.meters().measured(roundTripMillis, rollbacks);
  }
}
