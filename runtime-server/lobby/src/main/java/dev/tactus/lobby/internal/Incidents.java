package dev.tactus.lobby.internal;

import dev.tactus.store.RoomName;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs what goes wrong in rooms. Clients can cause some of it at will, so repeats are rationed. */
final class Incidents {
  private static final Logger LOG = LoggerFactory.getLogger(Incidents.class);
  private static final int LINES_PER_MINUTE = 20;
  private static final int DESYNCS_KEPT = 100;

  private final RateLimit lines = new RateLimit(LINES_PER_MINUTE);
  private final ArrayDeque<LoggedDesync> desyncs = new ArrayDeque<>();
  private RoomLoop.@Nullable Turn reported;

  void problem(RoomName room, String what, Throwable cause) {
    if (hasRation("problem " + room.game())) {
      LOG.warn("Room {} plays on. {}", LogText.quoted(room), what, LogText.escaped(cause));
    }
  }

  void failed(RoomName room, String what, Throwable cause) {
    if (hasRation("failure " + room.game())) {
      LOG.error("Room {} has stopped. {}", LogText.quoted(room), what, LogText.escaped(cause));
    }
  }

  void outgrew(RoomName room) {
    if (hasRation("memory")) {
      LOG.warn(
          "Room {} has outgrown its address's share of memory. It is saved, and loads again when"
              + " there is space for it.",
          LogText.quoted(room));
    }
  }

  void authenticatorFailed(Throwable cause) {
    if (hasRation("authenticator")) {
      LOG.error("The authenticator or the authorizer failed", LogText.escaped(cause));
    }
  }

  void desync(RoomName room, String description) {
    if (hasRation("desync " + room.game())) {
      LOG.warn("{}: {}", room.game(), LogText.escaped(description));
    }
    synchronized (this) {
      desyncs.addFirst(new LoggedDesync(Instant.now(), room.game(), room.name(), description));
      if (desyncs.size() > DESYNCS_KEPT) {
        desyncs.removeLast();
      }
    }
  }

  synchronized List<LoggedDesync> desyncs() {
    return List.copyOf(desyncs);
  }

  /** Looks in from another thread, so that even an update that never returns is named. */
  void reportIfSlow(RoomLoop loop, Duration limit) {
    RoomLoop.Turn turn = loop.turn;
    Thread thread = loop.thread;
    if (turn == null || thread == null || turn.equals(reported)) {
      return;
    }
    long heldNanos = Ticker.nanos() - turn.sinceNanos();
    if (heldNanos < limit.toNanos()) {
      return;
    }
    var stack = new Throwable("The stack of " + thread.getName());
    stack.setStackTrace(thread.getStackTrace());
    if (turn.equals(loop.turn) && hasRation("slow")) {
      reported = turn;
      LOG.warn(
          "Room {} is slow: it has held its thread, and the other rooms there, for {} ms",
          LogText.quoted(turn.room().name),
          heldNanos / 1_000_000,
          stack);
    }
  }

  private boolean hasRation(String kind) {
    return lines.tryTake(kind, Ticker.nanos());
  }
}
