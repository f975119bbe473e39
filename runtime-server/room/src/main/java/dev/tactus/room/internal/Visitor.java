package dev.tactus.room.internal;

import dev.tactus.core.spi.TokenBucket;
import dev.tactus.room.spi.Connection;
import dev.tactus.room.spi.Entrant;
import org.jspecify.annotations.Nullable;

/** A connected client: a player or a spectator. */
final class Visitor {
  final Connection connection;
  final Entrant entrant;

  /** Null for a spectator. */
  final @Nullable Seat seat;

  /** For messages other than submissions, which their own window bounds. */
  final TokenBucket chatter = TokenBucket.perSecond(50, 4);

  final TokenBucket speech = TokenBucket.perSecond(1, 5);

  /** Whether it has had a snapshot, and so gets frames. */
  boolean welcomed;

  /** Whether it has left the room, so that a welcome that still waits must not let it in. */
  boolean gone;

  /** It gets no snapshot before this tick, so that asking for one again and again gains nothing. */
  int nextSnapshotTick;

  int lateMicros;
  int roundTripMillis;

  Visitor(Connection connection, Entrant entrant, @Nullable Seat seat) {
    this.entrant = entrant;
    this.connection = connection;
    this.seat = seat;
  }
}
