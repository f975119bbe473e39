package dev.tactus.examples.legions.server;

import dev.tactus.examples.legions.rules.Campaign;
import dev.tactus.examples.legions.rules.Legions;
import dev.tactus.examples.legions.rules.March;
import dev.tactus.room.HostedGame;

/** Legions as a server hosts it. */
public final class LegionsHost {
  public static final HostedGame<Campaign, March> HOSTED =
      HostedGame.of(Legions.GAME).withBots(LegionsBot::new).withBotsAfterMillis(5_000);

  private LegionsHost() {}
}
