package dev.tactus.cli;

import dev.tactus.core.Bot;
import dev.tactus.engine.Game;
import dev.tactus.room.HostedGame;
import dev.tactus.server.fixture.Tally;
import dev.tactus.server.fixture.TallyEngine;

/** A game's jar. */
final class TallyMain {
  static final TactusCli CLI = of(TallyEngine.GAME, 1);

  private TallyMain() {}

  /** Returns a command line whose bots send {@code number} five times a second. */
  static TactusCli of(Game<Tally, Tally.Note> game, int number) {
    Bot<Tally, Tally.Note> bot =
        (state, me, controls) -> {
          if (controls.random().nextInt(6) == 0) {
            controls.send(new Tally.Note(number));
          }
        };
    return TactusCli.create(
        cli ->
            cli.game(HostedGame.of(game).withBots(() -> bot))
                .serveOption(game, "--first-note N", "What rooms begin with.", TallyMain::noting));
  }

  private static HostedGame<Tally, Tally.Note> noting(
      HostedGame<Tally, Tally.Note> hosted, String text) {
    int number = Integer.parseInt(text);
    return hosted.withSetUp((state, setup) -> state.notes.add(number));
  }

  public static void main(String[] args) {
    CLI.runAndExit(args);
  }
}
