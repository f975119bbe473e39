package dev.tactus.simulator.internal;

import dev.tactus.client.GameClient;
import dev.tactus.client.JoinOptions;
import dev.tactus.core.CloseReason;
import dev.tactus.engine.GameState;
import dev.tactus.room.HostedGame;
import dev.tactus.room.RoomSettings;
import dev.tactus.simulator.SimulatedRun;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** One seed's match: who plays, over what links, and what goes wrong when. */
public final class Scenario<S extends GameState, I> {
  private static final Set<CloseReason> FAIR_ENDINGS =
      EnumSet.of(
          CloseReason.LEFT,
          CloseReason.ROOM_CLOSED,
          CloseReason.SEAT_EXPIRED,
          CloseReason.FULL,
          CloseReason.UNREACHABLE);

  private final HostedGame<S, I> hosted;
  private final int players;
  private final double lengthMillis;
  private final long seed;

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
            .graceMillis(choices.nextInt(4) == 0 ? 3_000 : 60_000)
            .hashIntervalMillis(choices.nextInt(8) == 0 ? 0 : 1_000);
    Match match;
    try {
      match = new Match(new World<>(hosted, settings, false, choices.nextLong()));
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
    long millis = match.world.time.nowNanos() / Scheduler.NANOS_PER_MILLI;
    return new SimulatedRun(seed, failure, millis, match.faults, applied, match.world.digest);
  }

  private final class Match {
    private final World<S, I> world;
    private final SplittableRandom random;
    private final List<I> randomInputs;
    private long serverFaultEndsNanos;
    private int faults;

    Match(World<S, I> world) {
      this.world = world;
      random = world.random;
      randomInputs = RandomInputs.of(hosted.game().inputCodec(), random);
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
      for (int part = 0; part < 20; part++) {
        world.time.runMillis(lengthMillis / 20);
        world.requireNoTrouble();
      }
      world.time.runMillis(Math.max(0, serverFaultEndsNanos - world.time.nowNanos()) / 1e6 + 500);
      LogAudit<S, I> audit = world.finish();
      for (SimClient<S, I> client : world.clients) {
        if (!FAIR_ENDINGS.contains(client.status().closeReason())) {
          throw new Violation(client.name + " ended as " + client.status());
        }
      }
      return audit;
    }

    private void join(boolean spectator) {
      var conditions =
          new SimClient.Conditions(
              random.nextDouble(1, 100), random.nextDouble(30), random.nextDouble(0.99, 1.01));
      JoinOptions options = spectator ? world.newcomer().asSpectator() : world.newcomer();
      SimClient<S, I> client = world.join(options, conditions);
      new SimPlayer<>(world, client, randomInputs, Scheduler.nanos(lengthMillis)).begin();
    }

    private void injectFault() {
      faults++;
      List<SimClient<S, I>> open = world.clients.stream().filter(c -> !c.isClosed()).toList();
      boolean serverIsWell = world.time.nowNanos() > serverFaultEndsNanos;
      if (open.isEmpty() || (serverIsWell && random.nextInt(3) == 0)) {
        breakServer(serverIsWell ? random.nextInt(5) : 0);
      } else {
        breakClient(open.get(random.nextInt(open.size())));
      }
    }

    private void breakClient(SimClient<S, I> client) {
      switch (random.nextInt(6)) {
        case 0 -> client.stallMillis(random.nextDouble(100, 6_000));
        case 1 -> client.deafenMillis(random.nextDouble(100, 5_000));
        case 2, 3 -> client.cut(random.nextDouble(200), random.nextDouble(2_000));
        case 4 -> client.cut(/* clientNoticesMillis= */ 20_000, random.nextDouble(10_000));
        default -> {
          boolean spectator = client.status().connected() && client.status().player() == null;
          client.drive(GameClient::close);
          world.time.afterMillis(random.nextDouble(400), () -> join(spectator));
        }
      }
    }

    private void breakServer(int kind) {
      double millis = random.nextDouble(50, 3_000);
      switch (kind) {
        case 0 -> world.store.stallMillis(millis);
        case 1 -> world.crash(millis);
        case 2 -> {
          // Unlucky timing: writes are under way when the process dies.
          world.store.stallMillis(2 * millis);
          world.time.afterMillis(millis / 2, () -> world.crash(millis));
        }
        case 3 -> {
          world.stop(SimNode.COME_BACK);
          world.replaceNodeAfterMillis(millis);
        }
        default -> {
          // The lease lapses while the owner is frozen, and it wakes believing the room its own.
          world.node.freezeMillis(millis + random.nextDouble(millis));
          world.replaceNodeAfterMillis(millis);
        }
      }
      serverFaultEndsNanos =
          Math.max(serverFaultEndsNanos, world.time.nowNanos() + Scheduler.nanos(2 * millis));
    }
  }
}
