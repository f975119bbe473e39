package dev.tactus.room.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.TokenBucket;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.core.spi.wire.Protocol;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.Game;
import dev.tactus.engine.codec.MalformedData;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What players have sent, in order of arrival, until its tick comes and its sender's rate allows.
 */
final class Submissions {
  private static final int MAX_SECONDS_AHEAD = 5;

  /** What the objects around a payload take. */
  private static final int OVERHEAD_BYTES = 96;

  private record Waiting(Seat seat, Submit submit, int dueTick) {}

  private final int furthestTicks;
  private final ArrayDeque<Waiting> queue = new ArrayDeque<>();

  Submissions(Game<?, ?> game) {
    furthestTicks = MAX_SECONDS_AHEAD * game.ticksPerSecond() + game.inputDelayTicks();
  }

  boolean isEmpty() {
    return queue.isEmpty();
  }

  /**
   * Queues what a client sent, or returns why it must connect again.
   *
   * @throws MalformedData if no honest client would have sent it
   */
  @Nullable Closed accept(Seat seat, Submit submit, int openTick) {
    int expected = seat.handledThrough + seat.queued + 1;
    int bytes = submit.payload().length;
    if (submit.number() > expected) {
      // A server that is out of memory can lose a message. A client that resumes sends it again.
      return new Closed(CloseReason.TRY_AGAIN, "Input " + expected + " was lost on the way.");
    }
    if (submit.number() < expected) {
      throw new MalformedData("Expected input " + expected + " but got " + submit.number());
    }
    if (bytes > Protocol.MAX_SUBMISSION_BYTES) {
      throw new MalformedData("An input exceeds " + Protocol.MAX_SUBMISSION_BYTES + " bytes");
    }
    if (seat.queued >= Protocol.MAX_PENDING
        || seat.queuedBytes + bytes > Protocol.MAX_PENDING_BYTES) {
      throw new MalformedData("Too many inputs are waiting");
    }
    // One for the far future is due at once, to be refused in order with the others.
    int dueTick = submit.tick() - openTick > furthestTicks ? 0 : submit.tick();
    return add(seat, submit, dueTick) ? null : Closed.SHORT_OF_MEMORY;
  }

  boolean add(Seat seat, Submit submit, int dueTick) {
    if (!seat.account().tryHold(submit.payload().length + OVERHEAD_BYTES)) {
      return false;
    }
    seat.queued++;
    seat.queuedBytes += submit.payload().length;
    queue.add(new Waiting(seat, submit, dueTick));
    return true;
  }

  /** Forgets a seat's submissions. A client that resumes sends them again. */
  void discard(Seat seat) {
    if (seat.queued > 0) {
      queue.removeIf(waiting -> waiting.seat.equals(seat));
      release(seat, seat.queued, seat.queuedBytes);
    }
  }

  /** Takes out the submissions that belong in {@code tick}. */
  List<Agenda.Submission> takeDue(int tick, long nowNanos) {
    List<Agenda.Submission> due = queue.isEmpty() ? List.of() : new ArrayList<>();
    for (int left = queue.size(); left > 0; left--) {
      Waiting next = queue.removeFirst();
      Seat seat = next.seat;
      int bytes = next.submit.payload().length;
      TokenBucket rate = seat.companionOrSelf(next.submit.companion()).rate;
      if (seat.blockedInTick == tick
          || next.dueTick > tick
          || nowNanos < rate.nextTokenNanos()
          || !seat.account().tryLog(bytes, nowNanos)) {
        seat.blockedInTick = tick;
        queue.add(next);
      } else {
        rate.trySpend(Protocol.costOf(bytes), nowNanos);
        release(seat, 1, bytes);
        due.add(new Agenda.Submission(seat.id, seat.visitor == null, next.submit));
      }
    }
    return due;
  }

  private static void release(Seat seat, int count, int bytes) {
    seat.queued -= count;
    seat.queuedBytes -= bytes;
    seat.account().adjust(-bytes - (long) count * OVERHEAD_BYTES);
  }
}
