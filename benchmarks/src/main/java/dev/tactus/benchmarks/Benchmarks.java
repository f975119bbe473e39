package dev.tactus.benchmarks;

import dev.tactus.benchmarks.arena.rules.ArenaEngine;
import dev.tactus.benchmarks.arena.server.ArenaBot;
import dev.tactus.benchmarks.load.CompareCommand;
import dev.tactus.benchmarks.load.LoadCommand;
import dev.tactus.benchmarks.load.ServletCommand;
import dev.tactus.benchmarks.scale.ScaleCommand;
import dev.tactus.cli.TactusCli;
import dev.tactus.room.HostedGame;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** The usual commands for the three arenas, and those that measure them. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] args) {
    TactusCli.create(
            cli -> {
              for (var game :
                  List.of(ArenaEngine.ARENA_0, ArenaEngine.ARENA_200, ArenaEngine.ARENA_2000)) {
                cli.game(HostedGame.of(game).withBots(ArenaBot::new));
              }
              cli.name("tactus-benchmarks")
                  .command(new CompareCommand())
                  .command(new MicroCommand())
                  .command(new ScaleCommand())
                  .command(new ServletCommand())
                  .command(new LoadCommand());
            })
        .runAndExit(args);
  }

  @Command(
      name = "micro",
      description = "Time copy, hash, snapshot and rollback. Takes JMH's options.")
  static final class MicroCommand implements Callable<Integer> {
    @Unmatched List<String> jmhOptions = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
      org.openjdk.jmh.Main.main(jmhOptions.toArray(String[]::new));
      return 0;
    }
  }
}
