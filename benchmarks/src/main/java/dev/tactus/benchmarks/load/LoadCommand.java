package dev.tactus.benchmarks.load;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tactus.benchmarks.arena.rules.ArenaEngine;
import dev.tactus.jvm.Transport;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The players for {@code compare}. Reads numbers of rooms, and answers each with a report. */
@Command(name = "load", hidden = true)
public final class LoadCommand implements Callable<Integer> {
  private static final int ROOMS_JOINING_AT_ONCE = 8;

  @Parameters(index = "0")
  int entities;

  @Parameters(index = "1")
  Transport transport = Transport.AUTO;

  @Parameters(index = "2")
  String address = "";

  @Override
  public Integer call() throws IOException {
    var game = ArenaEngine.game(entities);
    var commands = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    var json = new ObjectMapper();

    BlockingQueue<Double> latenciesMillis = new LinkedBlockingQueue<>();
    BlockingQueue<Boolean> missedTicks = new LinkedBlockingQueue<>();
    List<LoadedRoom> rooms = new ArrayList<>();
    for (String line = commands.readLine(); line != null; line = commands.readLine()) {
      for (int wanted = Integer.parseInt(line); rooms.size() < wanted; ) {
        int first = rooms.size();
        while (rooms.size() < Math.min(wanted, first + ROOMS_JOINING_AT_ONCE)) {
          rooms.add(
              new LoadedRoom(
                  game, address, "load-" + rooms.size(), transport, ArenaEngine.PLAYERS));
        }
        rooms
            .subList(first, rooms.size())
            .forEach(room -> room.play(latenciesMillis, missedTicks::add));
      }

      long bytes = rooms.stream().mapToLong(LoadedRoom::bytesReceived).sum();
      var report = new LoadReport(bytes, new ArrayList<>(), new ArrayList<>());
      latenciesMillis.drainTo(report.latenciesMillis());
      missedTicks.drainTo(report.missedTicks());
      System.out.println(json.writeValueAsString(report));
    }
    return 0;
  }
}
