package dev.tactus.benchmarks.load;

import dev.tactus.benchmarks.arena.rules.ArenaEngine;
import dev.tactus.jvm.TactusClient;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Times a server from its launch until its first player holds a room's state. The player's process
 * is running already, and the first turn, which warms it, does not count.
 */
final class Launches {
  private static final int TURNS = 9;

  private interface Player {
    /** Joins, leaves, and returns the time at which it had joined. */
    long joinedAtNanos(String address) throws IOException;
  }

  private Launches() {}

  static Figure compare(Contender tactus, Contender colyseus, Path peers, Path out)
      throws IOException {
    Process node =
        new ProcessBuilder("node", peers.resolve("colyseus-join.js").toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      List<Double> ours = new ArrayList<>();
      List<Double> theirs = new ArrayList<>();
      for (int turn = 0; turn <= TURNS; turn++) {
        ours.add(millis(tactus, out, Launches::joinTactus));
        theirs.add(millis(colyseus, out, address -> joinThrough(node, address)));
        System.err.printf("  %.0f and %.0f ms%n", ours.get(turn), theirs.get(turn));
      }
      return new Figure(
          "Launch to the first join, ms",
          "arena-200",
          colyseus.name(),
          median(ours),
          median(theirs));
    } finally {
      node.destroy();
    }
  }

  private static double median(List<Double> turns) {
    return Sample.quantile(turns.subList(1, turns.size()), 0.5);
  }

  private static double millis(Contender contender, Path out, Player player) throws IOException {
    long launchNanos = System.nanoTime();
    try (var trial = new Trial(contender, out)) {
      return (player.joinedAtNanos(trial.server.address) - launchNanos) / 1e6;
    }
  }

  private static long joinTactus(String address) {
    var client = TactusClient.join(ArenaEngine.ARENA_200, address);
    long joinedNanos = System.nanoTime();
    client.close();
    return joinedNanos;
  }

  private static long joinThrough(Process node, String address) throws IOException {
    node.outputWriter(StandardCharsets.UTF_8).append(address + "\n").flush();
    BufferedReader answers = node.inputReader(StandardCharsets.UTF_8);
    answers.readLine();
    long joinedNanos = System.nanoTime();
    if (answers.readLine() == null) {
      throw new IOException("Colyseus's player could not join.");
    }
    return joinedNanos;
  }
}
