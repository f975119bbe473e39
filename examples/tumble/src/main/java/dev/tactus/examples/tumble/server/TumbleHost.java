package dev.tactus.examples.tumble.server;

import dev.tactus.examples.tumble.rules.Harbour;
import dev.tactus.examples.tumble.rules.Stick;
import dev.tactus.examples.tumble.rules.Tumble;
import dev.tactus.room.HostedGame;

/** Tumble as a server hosts it. */
public final class TumbleHost {
  public static final HostedGame<Harbour, Stick> HOSTED =
      HostedGame.of(Tumble.GAME).withBots(TumbleBot::new).withBotsAfterMillis(5_000);

  private TumbleHost() {}
}
