package dev.tactus.examples.puck.server;

import dev.tactus.examples.puck.rules.Puck;
import dev.tactus.examples.puck.rules.Rink;
import dev.tactus.examples.puck.rules.Steer;
import dev.tactus.room.HostedGame;

/** Puck as a server hosts it. */
public final class PuckHost {
  public static final HostedGame<Rink, Steer> HOSTED =
      HostedGame.of(Puck.GAME).withBots(PuckBot::new).withBotsAfterMillis(5_000);

  private PuckHost() {}
}
