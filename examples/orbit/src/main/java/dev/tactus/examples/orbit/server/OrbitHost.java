package dev.tactus.examples.orbit.server;

import dev.tactus.examples.orbit.rules.Action;
import dev.tactus.examples.orbit.rules.Orbit;
import dev.tactus.examples.orbit.rules.Space;
import dev.tactus.room.HostedGame;

/** Orbit as a server hosts it. */
public final class OrbitHost {
  public static final HostedGame<Space, Action> HOSTED =
      HostedGame.of(Orbit.GAME).withBots(OrbitBot::new).withBotsAfterMillis(5_000);

  private OrbitHost() {}
}
