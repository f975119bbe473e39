package dev.tactus.examples.tanks.server;

import dev.tactus.examples.tanks.rules.Battle;
import dev.tactus.examples.tanks.rules.DailyTanks;
import dev.tactus.examples.tanks.rules.Order;
import dev.tactus.examples.tanks.rules.Tanks;
import dev.tactus.examples.tanks.rules.Terrain;
import dev.tactus.room.HostedGame;
import java.time.Duration;

/** Tanks as a server hosts it. */
public final class TanksHost {
  private TanksHost() {}

  /** Hosts matches on a map, such as one from {@link TiledMap}. Clients get it with the state. */
  public static HostedGame<Battle, Order> hosted(Terrain terrain) {
    return HostedGame.of(Tanks.GAME)
        .withSetUp((battle, setup) -> battle.terrain = terrain)
        .withBots(TanksBot::new)
        .withBotsAfterMillis(15_000);
  }

  /** Hosts the variant that is played by the day. A turn runs out before a seat does. */
  public static HostedGame<Battle, Order> daily(Terrain terrain) {
    return HostedGame.of(DailyTanks.GAME)
        .withSetUp((battle, setup) -> battle.terrain = terrain)
        .withBots(TanksBot::new)
        .withGrace(Duration.ofDays(3));
  }
}
