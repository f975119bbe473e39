package dev.tactus.http.internal;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tactus.lobby.User;
import dev.tactus.lobby.internal.Names;
import dev.tactus.lobby.internal.Node;
import dev.tactus.replay.ReplayException;
import dev.tactus.room.internal.log.RoomImage;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.internal.LogCursor;
import dev.tactus.store.internal.ReplayExport;
import dev.tactus.store.internal.ReplayStream;
import dev.tactus.store.internal.RoomArchive;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Lists stored matches, and exports them for whoever could have watched them. */
final class Replays {
  record Entry(long id, String game, String room, Instant createdAt, @Nullable Instant closedAt) {}

  private static final int MOST_LISTED = 200;

  /** Bounds the work of a list that few rooms match. */
  private static final int MOST_SEARCHED = 50_000;

  private final Node node;
  private final Gate gate;
  private final Console console;
  private final Executor exporter;
  private final Executor pieces;

  /**
   * Takes threads that may wait for the store.
   *
   * @param exporter one thread, so that only one export holds memory before it is counted
   * @param pieces for short work, which should not wait behind a long export
   */
  Replays(Node node, Gate gate, Console console, Executor exporter, Executor pieces) {
    this.node = node;
    this.gate = gate;
    this.console = console;
    this.exporter = exporter;
    this.pieces = pieces;
  }

  CompletableFuture<Response> list(Request request) {
    request.expect("GET");
    return completedFuture(request)
        .thenApplyAsync(asked -> Response.json(200, entries(asked)), pieces);
  }

  private List<Entry> entries(Request request) {
    String game = request.query().getOrDefault("game", "");
    String search = request.query().getOrDefault("search", "").toLowerCase(Locale.ROOT);
    boolean operator = console.isOperator(request);
    return node.store()
        .archive()
        .newestFirst(request.number("before", Long.MAX_VALUE))
        .limit(MOST_SEARCHED)
        .filter(room -> game.isEmpty() || game.equals(room.name().game()))
        .filter(room -> operator || !Names.isPrivate(room.name().name()))
        .map(Replays::entry)
        .filter(entry -> entry.room().toLowerCase(Locale.ROOT).contains(search))
        .limit(Math.min(MOST_LISTED, request.number("limit", MOST_LISTED)))
        .toList();
  }

  private static Entry entry(StoredRoom room) {
    RoomName name = room.name();
    return new Entry(room.id(), name.game(), name.name(), room.createdAt(), room.closedAt());
  }

  /** The room's name is always required: that of a private room is the code that admits to it. */
  CompletableFuture<Response> download(Request request) {
    request.expect("GET");
    var name = new RoomName(request.required("game"), request.required("room"));
    long id = request.number("id", -1);
    CompletableFuture<Optional<User>> admitted =
        console.isOperator(request)
            ? completedFuture(Optional.empty())
            : node.authorize(name.game(), request.bearer(), gate.behindProxies(request.peer()))
                .thenApply(Optional::of);
    return admitted.thenCompose(
        user ->
            completedFuture(name)
                .thenApplyAsync(room -> find(room, id), exporter)
                .thenCompose(room -> admit(user, room))
                .thenApplyAsync(this::export, exporter));
  }

  private StoredRoom find(RoomName name, long id) {
    RoomArchive archive = node.store().archive();
    Optional<StoredRoom> room =
        id < 0
            ? archive.newest(name)
            : archive.newestFirst(id + 1).findFirst().filter(found -> found.id() == id);
    return room.filter(found -> found.name().equals(name)).orElseThrow(Replays::notKept);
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

  private Response export(StoredRoom room) {
    ReplayStream file;
    try {
      file = ReplayExport.whole(node.store().archive(), room.id()).orElseThrow(Replays::notKept);
    } catch (ReplayException e) {
      throw new HttpError(409, String.valueOf(e.getMessage()));
    }
    return new Response(200, "application/octet-stream", new ReplayBody(file, pieces))
        .header("Content-Disposition", "attachment; filename=\"replay.tactus\"");
  }
}
