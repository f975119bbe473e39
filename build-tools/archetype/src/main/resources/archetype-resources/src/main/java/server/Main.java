package ${package}.server;

import ${package}.rules.Rules;
import ${package}.rules.Steer;
import ${package}.rules.World;
import dev.tactus.cli.TactusCli;
import dev.tactus.room.HostedGame;

/** The jar's command line: serve, bots, simulate and replay. */
public final class Main {
  public static final HostedGame<World, Steer> HOSTED =
      HostedGame.of(Rules.GAME).withBots(CoinBot::new);

  private Main() {}

  public static void main(String[] args) {
    TactusCli.create(cli -> cli.name("${game}").game(HOSTED)).runAndExit(args);
  }
}
