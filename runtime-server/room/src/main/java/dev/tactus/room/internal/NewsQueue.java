package dev.tactus.room.internal;

import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Holds a room's news, in order, until every write before it is stored. A provisional frame need
 * not wait for the store, but never overtakes news that does. Clients are told which of their
 * frames are stored along with the next news, since a send of its own would cost far more.
 */
final class NewsQueue {
  private static final int ALL_STORED = -1;

  /**
   * @param writes how many the room had made before it
   * @param answer what {@code tell} gives out, if someone waits for that
   */
  private record Held(long writes, boolean provisional, Runnable tell, @Nullable Outgoing answer) {}

  private final Queue<Outgoing> outgoing;
  private final Consumer<ServerMessage> tellEveryone;
  private final ArrayDeque<Held> held = new ArrayDeque<>(2);

  /** The frames that have left and are not stored yet. */
  private final ArrayDeque<Held> ahead = new ArrayDeque<>(2);

  private long madeWrites;
  private long storedWrites;

  /** How many frames clients take to be provisional. */
  private int believedAhead = ALL_STORED;

  NewsQueue(Queue<Outgoing> outgoing, Consumer<ServerMessage> tellEveryone) {
    this.outgoing = outgoing;
    this.tellEveryone = tellEveryone;
  }

  void wrote() {
    madeWrites++;
  }

  void stored(int writes) {
    storedWrites += writes;
    while (!ahead.isEmpty() && ahead.getFirst().writes <= storedWrites) {
      ahead.removeFirst();
    }
    release();
  }

  /** Returns whether anything waits for the store. */
  boolean isWaiting() {
    return !held.isEmpty();
  }

  void add(Outgoing news) {
    held.add(new Held(madeWrites, false, () -> outgoing.add(news), news));
    release();
  }

  /** Takes news that is worked out when it leaves. If provisional, it must be exactly one frame. */
  void add(boolean provisional, Runnable tell) {
    held.add(new Held(madeWrites, provisional, tell, null));
    release();
  }

  private void release() {
    while (!held.isEmpty()
        && (held.getFirst().provisional || held.getFirst().writes <= storedWrites)) {
      Held next = held.removeFirst();
      if (next.writes <= storedWrites) {
        confirmAll();
      } else {
        if (believedAhead != ahead.size()) {
          tellEveryone.accept(new ServerMessage.Provisional(ahead.size()));
        }
        ahead.add(next);
        believedAhead = ahead.size();
      }
      next.tell.run();
    }
  }

  /** Tells clients that all their frames are stored, which must be so. */
  void confirmAll() {
    if (believedAhead != ALL_STORED) {
      believedAhead = ALL_STORED;
      tellEveryone.accept(new ServerMessage.Stored());
    }
  }

  /** Drops what waits, and tells those who wait for an answer {@code why} instead. */
  void cancel(Closed why) {
    while (!held.isEmpty()) {
      Outgoing answer = held.removeFirst().answer;
      if (answer instanceof Outgoing.End end) {
        outgoing.add(new Outgoing.End(end.connection(), why));
      } else if (answer instanceof Outgoing.Settle settle) {
        outgoing.add(new Outgoing.Settle(settle.receipt(), Closed.UNCERTAIN));
      }
    }
  }
}
