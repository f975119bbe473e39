package dev.tactus.http.spi;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tactus.lobby.User;
import dev.tactus.lobby.internal.Names;
import dev.tactus.lobby.spi.Node;
import dev.tactus.replay.ReplayException;
import dev.tactus.room.MatchResult;
import dev.tactus.room.spi.Results;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.spi.LogCursor;
import dev.tactus.store.spi.MatchIndex;
import dev.tactus.store.spi.ReplayExport;
import dev.tactus.store.spi.ReplayStream;
import dev.tactus.store.spi.RoomArchive;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists stored matches, and exports them for whoever could have watched them. */
final class Replays {
  record Entry(
      long id,
      String game,
      String room,
      Instant createdAt,
      @Nullable Instant closedAt,
      List<Match> matches) {
    boolean mentions(String search) {
      return Stream.concat(
              Stream.of(room), matches.stream().flatMap(match -> match.players.stream()))
          .anyMatch(name -> name.toLowerCase(Locale.ROOT).contains(search));
    }
  }

  /**
   * Has no players and null for winners until it ends, and null too if its rules did not end it.
   */
  record Match(String id, Instant beganAt, List<String> players, @Nullable List<String> winners) {}

  /** A room, and one of its matches or else all of it. */
  private record Wanted(StoredRoom room, Optional<MatchIndex.Span> match) {}

  private static final int MOST_LISTED = 200;

  /** Bounds the work of a list that few rooms match. */
  private static final int MOST_SEARCHED = 50_000;

  /**
   * Players' names take more reads, so only this many of the newest rooms are searched for them.
   */
  private static final int MOST_SEARCHED_FOR_PLAYERS = 500;

  private static final int MOST_MATCHES_OF_A_ROOM = 20;

  private final Node node;
  private final CallerCheck callers;
  private final Console console;
  private final Executor exporter;
  private final Executor pieces;

  /**
   * Takes threads that may wait for the store.
   *
   * @param exporter one thread, so that only one export holds memory before it is counted
   * @param pieces for short work, which should not wait behind a long export
   */
  Replays(Node node, CallerCheck callers, Console console, Executor exporter, Executor pieces) {
    this.node = node;
    this.callers = callers;
    this.console = console;
    this.exporter = exporter;
    this.pieces = pieces;
  }

  CompletableFuture<SiteResponse> list(SiteRequest request) {
    request.expect("GET");
    return completedFuture(request)
        .thenApplyAsync(asked -> SiteResponse.json(200, entries(asked)), pieces);
  }

  private List<Entry> entries(SiteRequest request) {
    String game = request.query().getOrDefault("game", "");
    String search = request.query().getOrDefault("search", "").toLowerCase(Locale.ROOT);
    boolean operator = console.isOperator(request);
    var looked = new AtomicInteger();
    return node.store()
        .archive()
        .newestFirst(request.number("before", Long.MAX_VALUE))
        .limit(MOST_SEARCHED)
        .filter(room -> game.isEmpty() || game.equals(room.name().game()))
        .filter(room -> operator || !Names.isPrivate(room.name().name()))
        .filter(
            room ->
                looked.incrementAndGet() <= MOST_SEARCHED_FOR_PLAYERS
                    || room.name().name().toLowerCase(Locale.ROOT).contains(search))
        .map(this::entry)
        .filter(entry -> entry.mentions(search))
        .limit(Math.min(MOST_LISTED, request.number("limit", MOST_LISTED)))
        .toList();
  }

  private Entry entry(StoredRoom room) {
    RoomName name = room.name();
    var matches = new MatchIndex(node.store().archive());
    List<Match> newest =
        matches.newestIn(room, MOST_MATCHES_OF_A_ROOM).stream()
            .map(match -> listed(match, matches.result(match).map(Results::read)))
            .toList();
    return new Entry(
        room.id(), name.game(), name.name(), room.createdAt(), room.closedAt(), newest);
  }

  private static Match listed(MatchIndex.Span match, Optional<MatchResult> result) {
    List<MatchResult.Standing> standings = result.map(MatchResult::standings).orElse(List.of());
    boolean decided = result.filter(it -> it.ending() == MatchResult.Ending.FINISHED).isPresent();
    return new Match(
        match.id(),
        match.beganAt(),
        standings.stream().map(MatchResult.Standing::name).toList(),
        decided
            ? standings.stream()
                .filter(MatchResult.Standing::won)
                .map(MatchResult.Standing::name)
                .toList()
            : null);
  }

  /** A private room's name is required even with a match's id: it is the code that admits to it. */
  CompletableFuture<SiteResponse> download(SiteRequest request) {
    request.expect("GET");
    String match = request.query().getOrDefault("match", "");
    var name =
        new RoomName(
            request.required("game"),
            match.isEmpty() ? request.required("room") : request.query().getOrDefault("room", ""));
    long id = request.number("id", -1);
    CompletableFuture<Optional<User>> admitted =
        console.isOperator(request)
            ? completedFuture(Optional.empty())
            : node.authorize(name.game(), request.bearer(), callers.behindProxies(request.peer()))
                .thenApply(Optional::of);
    return admitted.thenCompose(
        user ->
            completedFuture(name)
                .thenApplyAsync(
                    room ->
                        match.isEmpty()
                            ? new Wanted(find(room, id), Optional.empty())
                            : find(room, match, user.isEmpty()),
                    exporter)
                .thenCompose(wanted -> admit(user, wanted.room).thenApply(room -> wanted))
                .thenApplyAsync(wanted -> export(wanted, request), exporter));
  }

  private StoredRoom find(RoomName name, long id) {
    RoomArchive archive = node.store().archive();
    Optional<StoredRoom> room =
        id < 0
            ? archive.newest(name)
            : archive.newestFirst(id + 1).findFirst().filter(found -> found.id() == id);
    return room.filter(found -> found.name().equals(name)).orElseThrow(Replays::notKept);
  }

  private Wanted find(RoomName name, String id, boolean operator) {
    MatchIndex.Span match =
        new MatchIndex(node.store().archive()).find(id).orElseThrow(Replays::notKept);
    RoomName real = match.room().name();
    boolean needsNoName = name.name().isEmpty() && (operator || !Names.isPrivate(real.name()));
    if (!(needsNoName ? real.game().equals(name.game()) : real.equals(name))) {
      throw notKept();
    }
    return new Wanted(match.room(), Optional.of(match));
  }

  /** Asks the authorizer about anyone but the operator. */
  private CompletableFuture<StoredRoom> admit(Optional<User> user, StoredRoom room) {
    return user.isEmpty()
        ? completedFuture(room)
        : node.admitToReplay(user.get(), room.name(), () -> firstSnapshot(room))
            .thenApply(admitted -> room);
  }

  private RoomImage firstSnapshot(StoredRoom room) {
    return node.store()
        .archive()
        .log(room.id())
        .map(pages -> new LogCursor(room.id(), pages).peek())
        .map(write -> RoomImage.fromBytes(write.bytes()))
        .orElseThrow(Replays::notKept);
  }

  private static HttpError notKept() {
    return new HttpError(404, "No replay of that room is kept.");
  }

  private SiteResponse export(Wanted wanted, SiteRequest request) {
    RoomArchive archive = node.store().archive(request.abandoned());
    ReplayStream file;
    try {
      file =
          wanted
              .match
              .map(match -> ReplayExport.whole(archive, match))
              .orElseGet(() -> ReplayExport.whole(archive, wanted.room.id()))
              .orElseThrow(Replays::notKept);
    } catch (ReplayException e) {
      throw new HttpError(409, String.valueOf(e.getMessage()));
    }
    return new SiteResponse(200, "application/octet-stream", new ReplayBody(file, pieces))
        .header("Content-Disposition", "attachment; filename=\"replay.tactus\"");
  }
}
