package dev.tactus.cli.internal;

import dev.tactus.client.JoinOptions;
import dev.tactus.engine.Game;
import dev.tactus.jvm.Transport;
import dev.tactus.room.HostedGame;
import java.io.PrintWriter;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Plays real clients against a server, and reports whether they agreed with it. */
@Command(
    name = "bots",
    description = "Play bots against a server. Succeeds only if all end with the server's state.",
    sortOptions = false,
    sortSynopsis = false)
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class BotsCommand implements Callable<Integer> {
  private final Application application;
  @Spec private CommandSpec spec;

  @Option(names = "--url", paramLabel = "URL", description = "The server (${DEFAULT-VALUE}).")
  String url = "http://127.0.0.1:8080";

  @Option(
      names = "--game",
      paramLabel = "G",
      description = "The game to play, if there are several.")
  @Nullable String game;

  @Option(names = "--clients", paramLabel = "N", description = "In all (${DEFAULT-VALUE}).")
  int clients = 2;

  @Option(names = "--seconds", paramLabel = "S", description = "How long (${DEFAULT-VALUE}).")
  int seconds = 10;

  @Option(
      names = "--rooms",
      paramLabel = "R",
      description = "Spread the clients over this many rooms (as few as seat them).")
  @Nullable Integer rooms;

  @Option(
      names = "--room",
      paramLabel = "NAME",
      description = "The room to join. Several are called NAME-1, NAME-2, ...")
  @Nullable String room;

  @Option(
      names = "--transport",
      paramLabel = "auto|websocket|socketio|quic",
      description = "How to connect (auto: a WebSocket, with datagrams while it loses packets).")
  Transport transport = Transport.AUTO;

  @Option(names = "--json", description = "End with the result as one line of JSON.")
  boolean json;

  BotsCommand(Application application) {
    this.application = application;
  }

  @Override
  public Integer call() throws InterruptedException {
    HostedGame<?, ?> hosted = application.game(game);
    List<JoinOptions> seats = seats(hosted.game());
    PrintWriter progress = spec.commandLine().getErr();
    if (hosted.bots() == null) {
      progress.println(
          hosted.game().name() + " has no bot (see HostedGame.withBots), so the clients only sit.");
    }
    BotsReport report;
    try (Swarm<?, ?> swarm = new Swarm<>(hosted, progress)) {
      swarm.join(url, transport, seats);
      report = swarm.play(seconds);
    }
    spec.commandLine().getOut().println(json ? report.toJson() : report.toSentence(clients));
    return report.converged() == clients ? 0 : 1;
  }

  private List<JoinOptions> seats(Game<?, ?> rules) {
    if (clients < 1 || seconds < 1) {
      throw new IllegalArgumentException("--clients and --seconds must be at least 1.");
    }
    int fewestRooms = (clients - 1) / rules.maxPlayers() + 1;
    int roomCount = rooms == null ? fewestRooms : rooms;
    if (roomCount < fewestRooms || roomCount > clients) {
      throw new IllegalArgumentException(
          "A room of %s seats %s, so for %s clients --rooms must be from %s to %s."
              .formatted(rules.name(), rules.maxPlayers(), clients, fewestRooms, clients));
    }
    String name = room == null ? "bots-" + UUID.randomUUID().toString().substring(0, 6) : room;
    return IntStream.range(0, clients)
        .mapToObj(
            at ->
                JoinOptions.defaults()
                    .withName("Bot " + (at + 1))
                    .withRoom(roomCount == 1 ? name : name + "-" + (at % roomCount + 1)))
        .toList();
  }
}
