package dev.tactus.benchmarks.scale;

import static dev.tactus.benchmarks.arena.rules.ArenaEngine.ARENA_0;
import static dev.tactus.benchmarks.scale.Stage.time;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tactus.benchmarks.arena.rules.Arena;
import dev.tactus.benchmarks.arena.rules.Turn;
import dev.tactus.cli.TactusCli;
import dev.tactus.client.ClientListener;
import dev.tactus.client.JoinOptions;
import dev.tactus.core.ChatLine;
import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.Result;
import dev.tactus.jvm.TactusClient;
import dev.tactus.jvm.Transport;
import dev.tactus.lobby.Lobby;
import dev.tactus.lobby.NewRoom;
import dev.tactus.lobby.User;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Matchmaking;
import dev.tactus.server.TactusServer;
import dev.tactus.store.RoomStore;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;

/** Times what happens around matches: finding them, recording them, listing and erasing them. */
final class Season {
  private static final Game<Arena, Turn> QUICK = duel("quick");
  private static final Game<Arena, Turn> RATED = duel("rated");
  private static final String REGULAR = "regular";

  /** The first to move wins. */
  private static final class Duel implements Engine<Arena, Turn> {
    @Override
    public void update(Arena arena) {
      arena.sleep();
    }

    @Override
    public void handle(Arena arena, Event<Turn> event) {
      arena.finish(Result.win(event.sender()));
    }
  }

  private final int matches;
  private final Path folder;
  private final Semaphore results = new Semaphore(0);

  Season(Path folder, int matches) {
    this.folder = folder;
    this.matches = matches;
  }

  private static Game<Arena, Turn> duel(String name) {
    return Game.builder(name, ARENA_0.stateCodec(), ARENA_0.inputCodec())
        .engine(new Duel())
        .players(2, 2)
        .build();
  }

  void measure() {
    try (RoomStore store = RoomStore.inFolder(folder);
        TactusServer server = serve(store)) {
      play(server, QUICK);
      play(server, RATED);
      command("replay", "list");
      command("backup", folder + "-backup");
      Lobby lobby = server.lobby();
      time("Erasing one who played once", () -> lobby.erase(List.of("rated0")).join());
      time("Reserving a seat in as many rooms", () -> reserve(lobby));
      time("Listing that account's matches", () -> lobby.matchesOf(REGULAR).join());
      time("Erasing that account", () -> lobby.erase(List.of(REGULAR)).join());
    }
  }

  private TactusServer serve(RoomStore store) {
    return TactusServer.create(
            config -> {
              config
                  .port(0)
                  .store(store)
                  .game(HostedGame.of(QUICK).withChat())
                  .game(HostedGame.of(RATED).withChat().withMatchmaking(Matchmaking.ofTeams(2, 1)))
                  .authenticator(login -> completedFuture(userOf(login.token())))
                  .onResult(result -> results.release());
              Stage.raise(config.limits());
            })
        .start();
  }

  private static User userOf(String token) {
    return new User(token, token, 1_500 + token.hashCode() % 30);
  }

  private void play(TactusServer server, Game<Arena, Turn> game) {
    long start = System.nanoTime();
    List<TactusClient<Arena, Turn>> clients =
        IntStream.range(0, 2 * matches)
            .mapToObj(at -> JoinOptions.defaults().withToken(game.name() + at))
            .map(as -> TactusClient.connect(game, server.address(), as, Transport.WEBSOCKET))
            .toList();
    clients.forEach(TactusClient::awaitJoined);
    Stage.report("Seating " + matches + " " + game.name() + " matches", start);

    var heard = new Semaphore(0);
    var listener =
        new ClientListener<Arena>() {
          @Override
          public void onChat(ChatLine line) {
            heard.release();
          }
        };
    clients.forEach(client -> client.addListener(listener));
    time(
        "A line of chat from everyone",
        () -> {
          clients.forEach(client -> client.say("Good luck"));
          heard.acquireUninterruptibly(2 * clients.size());
        });
    time(
        "From the last moves to all results",
        () -> {
          clients.forEach(client -> client.send(Turn.UP));
          results.acquireUninterruptibly(matches);
        });
    time("Leaving", () -> TactusClient.closeAll(clients));
  }

  /** Gives one account a seat in as many rooms as there were matches. */
  private void reserve(Lobby lobby) {
    IntStream.range(0, matches)
        .mapToObj(at -> lobby.create(NewRoom.named(QUICK.name(), REGULAR + at)))
        .map(created -> created.thenCompose(room -> room.reserve(REGULAR, 0)))
        .toList()
        .forEach(CompletableFuture::join);
  }

  private void command(String... words) {
    var cli = TactusCli.create(config -> config.game(QUICK).game(RATED));
    var nowhere = new PrintWriter(Writer.nullWriter());
    time(
        "The command " + words[0],
        () -> {
          if (cli.run(Map.of("TACTUS_DATA", folder.toString()), nowhere, nowhere, words) != 0) {
            throw new IllegalStateException(words[0] + " failed.");
          }
        });
  }
}
