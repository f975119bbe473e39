package dev.tactus.http.internal;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.tactus.lobby.internal.Names;
import dev.tactus.lobby.internal.Node;
import dev.tactus.replay.ReplayException;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.internal.ReplayExport;
import dev.tactus.store.internal.StoredLog;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Lists stored matches, and exports them for whoever could have watched them. */
final class Replays {
  record Entry(long id, String game, String room, Instant createdAt, @Nullable Instant closedAt) {}

  private static final int MOST_LISTED = 200;
  private static final long HISTORY_AGE_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final Node node;
  private final Gate gate;
  private final Console console;
  private final Executor workers;
  private final Executor exporter;
  private @Nullable CompletableFuture<List<StoredRoom>> history;
  private long historyNanos;

  /** Takes one thread for exports, so that only one log is in memory at a time. */
  Replays(Node node, Gate gate, Console console, Executor workers, Executor exporter) {
    this.node = node;
    this.gate = gate;
    this.console = console;
    this.workers = workers;
    this.exporter = exporter;
  }

  CompletableFuture<Response> list(Request request) {
    request.expect("GET");
    return recentHistory()
        .thenApplyAsync(rooms -> Response.json(200, entries(rooms, request)), workers);
  }

  private synchronized CompletableFuture<List<StoredRoom>> recentHistory() {
    long nowNanos = System.nanoTime();
    if (history == null || (history.isDone() && nowNanos - historyNanos > HISTORY_AGE_NANOS)) {
      history = node.store().history();
      historyNanos = nowNanos;
    }
    return history;
  }

  private List<Entry> entries(List<StoredRoom> rooms, Request request) {
    String game = request.query().get("game");
    boolean operator = console.isOperator(request);
    return rooms.stream()
        .filter(room -> game == null || game.equals(room.name().game()))
        .filter(room -> operator || !Names.isPrivate(room.name().name()))
        .sorted(Comparator.comparingLong(StoredRoom::id).reversed())
        .limit(MOST_LISTED)
        .map(Replays::entry)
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
    CompletableFuture<?> admitted =
        console.isOperator(request)
            ? completedFuture(name)
            : node.authorize(name.game(), request.bearer(), gate.behindProxies(request.peer()));
    return admitted.thenApplyAsync(user -> export(name, request.query().get("id")), exporter);
  }

  private Response export(RoomName name, @Nullable String id) {
    StoredLog log =
        node.store().history().join().stream()
            .filter(room -> room.name().equals(name))
            .map(StoredRoom::id)
            .filter(candidate -> id == null || id.equals(candidate.toString()))
            .max(Comparator.naturalOrder())
            .flatMap(found -> node.store().read(found).join())
            .orElseThrow(() -> new HttpError(404, "No replay of that room is kept."));
    try {
      return new Response(200, "application/octet-stream", ReplayExport.of(log))
          .header("Content-Disposition", "attachment; filename=\"replay.tactus\"");
    } catch (ReplayException e) {
      throw new HttpError(409, String.valueOf(e.getMessage()));
    }
  }
}
