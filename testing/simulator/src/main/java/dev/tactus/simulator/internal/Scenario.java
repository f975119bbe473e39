package dev.tactus.simulator.internal;

import dev.tactus.client.ClientStatus;
import dev.tactus.client.GameClient;
import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.engine.GameState;
import dev.tactus.room.HostedGame;
import dev.tactus.room.RoomSettings;
import dev.tactus.simulator.SimulatedRun;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** One seed's match: who plays, over what links, and what goes wrong when. */
public final class Scenario<S extends GameState, I> {
  /** No client stays away this long on its own account. */
  private static final int LONG_GRACE_MILLIS = 60_000;

  private static final int MAX_MENDING_SECONDS = 600;

  private final HostedGame<S, I> hosted;
  private final int players;
  private final double lengthMillis;
  private final long seed;

  /** The kinds of order, message, submission and fault that reached the room. */
  final Set<Object> performed = new HashSet<>();

  public Scenario(HostedGame<S, I> hosted, int players, int ticks, long seed) {
    this.hosted = hosted;
    this.players = players;
    this.seed = seed;
    lengthMillis = ticks * 1_000.0 / hosted.game().ticksPerSecond();
  }

  public SimulatedRun play() {
    var choices = new SplittableRandom(seed);
    var settings =
        new RoomSettings()
            .graceMillis(choices.nextInt(4) == 0 ? 3_000 : LONG_GRACE_MILLIS)
            .hashIntervalMillis(choices.nextInt(8) == 0 ? 0 : 1_000);
    Run match;
    try {
      match = new Run(new World<>(hosted, settings, choices.nextBoolean(), choices.nextLong()));
    } catch (RuntimeException thrown) {
      return new SimulatedRun(seed, "The room cannot be created: " + thrown, 0, 0, 0, 0);
    }
    String failure = "";
    int applied = 0;
    try {
      applied = match.play().inputs.values().stream().mapToInt(List::size).sum();
    } catch (Violation violation) {
      failure = String.valueOf(violation.getMessage());
    } catch (RuntimeException thrown) {
      failure = String.valueOf(new Violation("Something threw", thrown).getMessage());
    }
    performed.addAll(match.world.performed);
    long millis = match.world.time.nowNanos() / Scheduler.NANOS_PER_MILLI;
    return new SimulatedRun(seed, failure, millis, match.faults, applied, match.world.digest);
  }

  private final class Run {
    private final World<S, I> world;
    private final SplittableRandom random;
    private final List<I> randomInputs;
    private final ServerFaults<S, I> serverFaults;
    private final Operations<S, I> operations;
    private final Set<SimClient<S, I>> replaced = new HashSet<>();
    private int faults;

    Run(World<S, I> world) {
      this.world = world;
      random = world.random;
      randomInputs = RandomMessages.of(hosted.game().inputCodec(), random);
      serverFaults = new ServerFaults<>(world);
      operations = new Operations<>(world, randomInputs);
    }

    LogAudit<S, I> play() {
      world.store.latencyMillis = random.nextDouble(0.2, 25);
      for (int client = 0; client < players; client++) {
        boolean spectator = client >= hosted.game().maxPlayers();
        boolean late = client > 0 && random.nextInt(4) == 0;
        double atMillis = random.nextDouble(late ? lengthMillis / 3 : 300);
        world.time.afterMillis(atMillis, () -> join(spectator));
      }
      for (int planned = random.nextInt(5, 16); planned > 0; planned--) {
        world.time.afterMillis(random.nextDouble(0.05, 0.95) * lengthMillis, this::injectFault);
      }
      for (int planned = random.nextInt(2, 10); planned > 0; planned--) {
        world.time.afterMillis(random.nextDouble(0.95) * lengthMillis, operations::burst);
      }
      for (int part = 0; part < 20; part++) {
        replaceThoseWhoWent();
        world.time.runMillis(lengthMillis / 20);
        world.requireNoTrouble();
      }
      for (int waited = 0; waited < MAX_MENDING_SECONDS && !serverFaults.areOver(); waited++) {
        world.time.runMillis(1_000);
      }
      world.time.runMillis(1_000);
      LogAudit<S, I> audit = world.finish();
      operations.audit(audit.serverEvents);
      for (SimClient<S, I> client : world.clients) {
        if (!endedFairly(client)) {
          throw new Violation(client.name + " ended as " + client.status());
        }
      }
      return audit;
    }

    private boolean endedFairly(SimClient<S, I> client) {
      ClientStatus status = client.status();
      CloseReason reason = status.closeReason();
      boolean neverSeated = status.player() == null;
      return reason != null
          && switch (reason) {
            case LEFT, ROOM_CLOSED, FULL -> true;
            case UNREACHABLE -> client.client.confirmedState() == null;
            case SEAT_EXPIRED -> world.settings.graceMillis() < LONG_GRACE_MILLIS;
            case KICKED ->
                neverSeated
                    ? !operations.kicked.isEmpty()
                    : operations.kicked.contains(status.player());
            case MALFORMED -> client.babbled;
            default -> false;
          };
    }

    private void replaceThoseWhoWent() {
      for (SimClient<S, I> client : world.clients) {
        if (client.isClosed() && !world.isClosed() && replaced.add(client)) {
          world.time.afterMillis(random.nextDouble(400), () -> join(client.spectator));
        }
      }
    }

    private void join(boolean spectator) {
      var conditions =
          new SimClient.Conditions(
              random.nextDouble(1, 100),
              random.nextDouble(30),
              random.nextDouble(0.99, 1.01),
              random.nextInt(3) == 0 ? random.nextDouble(0.1) : 0,
              random.nextInt(1, 4));
      JoinOptions options = spectator ? world.newcomer().asSpectator() : world.newcomer();
      SimClient<S, I> client = world.join(options, conditions);
      new SimPlayer<>(world, client, randomInputs, Scheduler.nanos(lengthMillis)).begin();
    }

    private void injectFault() {
      faults++;
      List<SimClient<S, I>> open = world.clients.stream().filter(c -> !c.isClosed()).toList();
      if (serverFaults.areOver() && !world.isClosed() && (open.isEmpty() || random.nextBoolean())) {
        serverFaults.injectOne();
      } else if (!open.isEmpty()) {
        breakClient(open.get(random.nextInt(open.size())));
      }
    }

    private void breakClient(SimClient<S, I> client) {
      switch (random.nextInt(8)) {
        case 0 -> client.stallMillis(random.nextDouble(100, 6_000));
        case 1 -> client.deafenMillis(random.nextDouble(100, 5_000));
        case 2, 3 -> client.cut(random.nextDouble(200), random.nextDouble(2_000));
        case 4 -> client.cut(/* clientNoticesMillis= */ 20_000, random.nextDouble(10_000));
        case 5 -> client.slowRollbacksTo(random.nextDouble(5, 80));
        case 6 ->
            client.udpCutUntilNanos =
                world.time.nowNanos() + Scheduler.nanos(random.nextDouble(20_000));
        default -> client.drive(GameClient::close);
      }
    }
  }
}
