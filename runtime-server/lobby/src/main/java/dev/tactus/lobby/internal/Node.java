package dev.tactus.lobby.internal;

import dev.tactus.core.internal.wire.Link;
import dev.tactus.lobby.Caller;
import dev.tactus.lobby.DesyncReport;
import dev.tactus.lobby.Lobby;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The lobby, as a front end sees it. */
public interface Node extends Lobby {
  /** Takes a new link, on any thread. A link that is turned away is told why, and closed. */
  Inbound accept(Link link, Caller caller);

  /** Returns the addresses of the living nodes that share the store, as last seen. */
  List<String> peers();

  /** Returns the latest desyncs, newest first. */
  List<DesyncReport> desyncs();

  /**
   * Stops taking joins, saves and releases every room and tells its clients to come back. Safe to
   * repeat. It completes within a bounded time; the event loops must run until then.
   */
  CompletableFuture<Void> drain();
}
