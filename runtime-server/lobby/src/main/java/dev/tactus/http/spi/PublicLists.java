package dev.tactus.http.spi;

import dev.tactus.engine.Game;
import dev.tactus.lobby.Lobby;
import dev.tactus.lobby.RoomInfo;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** The public lists of games and rooms. */
final class PublicLists {
  record Entry(String name, int minPlayers, int maxPlayers, int ticksPerSecond, boolean page) {}

  private final Lobby lobby;
  private final Pages pages;
  private final Executor workers;

  PublicLists(Lobby lobby, Pages pages, Executor workers) {
    this.lobby = lobby;
    this.pages = pages;
    this.workers = workers;
  }

  SiteResponse games(SiteRequest request) {
    request.expect("GET");
    return SiteResponse.json(200, lobby.games().stream().map(this::entry).toList());
  }

  private Entry entry(Game<?, ?> game) {
    return new Entry(
        game.name(),
        game.minPlayers(),
        game.maxPlayers(),
        game.ticksPerSecond(),
        pages.games().contains(game.name()));
  }

  CompletableFuture<SiteResponse> rooms(SiteRequest request) {
    request.expect("GET");
    return lobby
        .rooms()
        .thenApplyAsync(all -> SiteResponse.json(200, wanted(all, request)), workers);
  }

  private static List<RoomInfo> wanted(List<RoomInfo> rooms, SiteRequest request) {
    String game = request.query().get("game");
    return game == null ? rooms : rooms.stream().filter(room -> room.game().equals(game)).toList();
  }
}
