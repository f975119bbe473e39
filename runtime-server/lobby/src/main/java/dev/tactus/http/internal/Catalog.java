package dev.tactus.http.internal;

import dev.tactus.engine.Game;
import dev.tactus.lobby.Lobby;
import dev.tactus.lobby.RoomInfo;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** The public lists of games and rooms. */
final class Catalog {
  record Entry(String name, int minPlayers, int maxPlayers, int ticksPerSecond, boolean page) {}

  private final Lobby lobby;
  private final Pages pages;
  private final Executor workers;

  Catalog(Lobby lobby, Pages pages, Executor workers) {
    this.lobby = lobby;
    this.pages = pages;
    this.workers = workers;
  }

  Response games(Request request) {
    request.expect("GET");
    return Response.json(200, lobby.games().stream().map(this::entry).toList());
  }

  private Entry entry(Game<?, ?> game) {
    return new Entry(
        game.name(),
        game.minPlayers(),
        game.maxPlayers(),
        game.ticksPerSecond(),
        pages.games().contains(game.name()));
  }

  CompletableFuture<Response> rooms(Request request) {
    request.expect("GET");
    return lobby.rooms().thenApplyAsync(all -> Response.json(200, wanted(all, request)), workers);
  }

  private static List<RoomInfo> wanted(List<RoomInfo> rooms, Request request) {
    String game = request.query().get("game");
    return game == null ? rooms : rooms.stream().filter(room -> room.game().equals(game)).toList();
  }
}
