package dev.tactus.room.internal;

import dev.tactus.core.internal.Declared;
import dev.tactus.core.internal.wire.ClientMessage.Submit;
import dev.tactus.core.internal.wire.Protocol;
import dev.tactus.engine.Game;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.internal.ByteReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * What players have sent, in order of arrival, until its tick comes and its sender's rate allows.
 */
final class Submissions<I> {
  private static final int MAX_SECONDS_AHEAD = 5;
  private static final int BYTES_PER_TOKEN = 256;

  private final Game<?, I> game;
  private final ArrayDeque<Submission<I>> queue = new ArrayDeque<>();

  Submissions(Game<?, I> game) {
    this.game = game;
  }

  boolean isEmpty() {
    return queue.isEmpty();
  }

  /** Queues what a client sent, or throws {@link MalformedData} if no honest client would have. */
  void accept(Seat seat, Submit submit, int openTick) {
    int expected = seat.handledThrough + seat.queued + 1;
    int bytes = submit.payload().length;
    if (submit.number() != expected) {
      throw new MalformedData("Expected input " + expected + " but got " + submit.number());
    }
    if (bytes > Protocol.MAX_SUBMISSION_BYTES) {
      throw new MalformedData("An input exceeds " + Protocol.MAX_SUBMISSION_BYTES + " bytes");
    }
    if (seat.queued >= Protocol.MAX_PENDING
        || seat.queuedBytes + bytes > Protocol.MAX_PENDING_BYTES) {
      throw new MalformedData("Too many inputs are waiting");
    }
    int furthest = MAX_SECONDS_AHEAD * game.ticksPerSecond() + game.inputDelayTicks();
    if (submit.tick() - openTick > furthest) {
      var refuse = new Submission.Refuse<I>("That tick is too far in the future.");
      add(new Submission<>(seat, expected, 0, bytes, refuse));
    } else {
      add(new Submission<>(seat, expected, submit.tick(), bytes, decode(submit)));
    }
  }

  private Submission.Action<I> decode(Submit submit) {
    byte[] payload = submit.payload();
    return switch (submit.kind()) {
      case INPUT -> new Submission.Play<>(game.inputCodec().fromBytes(payload));
      case REQUEST -> new Submission.Ask<>(Declared.codec(game.requestCodec()).fromBytes(payload));
      case KICK -> new Submission.Kick<>(new PlayerId(new ByteReader(payload).readUnsigned()));
      case START, REMATCH, ADD_BOT -> new Submission.Command<>(submit.kind());
    };
  }

  void add(Submission<I> submission) {
    submission.seat().queued++;
    submission.seat().queuedBytes += submission.bytes();
    queue.add(submission);
  }

  /** Forgets a seat's submissions. A client that resumes sends them again. */
  @SuppressWarnings("ReferenceEquality")
  void discard(Seat seat) {
    if (seat.queued > 0) {
      queue.removeIf(submission -> submission.seat() == seat);
      seat.queued = 0;
      seat.queuedBytes = 0;
    }
  }

  /** Hands over each submission that belongs in {@code tick}. */
  void takeDue(int tick, long nowNanos, Consumer<Submission<I>> handler) {
    // Taken out first, since a handler may discard what another seat has queued.
    List<Submission<I>> due = new ArrayList<>();
    for (int left = queue.size(); left > 0; left--) {
      Submission<I> next = queue.removeFirst();
      Seat seat = next.seat();
      if (seat.leaving) {
        continue;
      }
      if (seat.blockedInTick == tick
          || next.tick() > tick
          || !seat.allowance.trySpend(1 + next.bytes() / BYTES_PER_TOKEN, nowNanos)) {
        seat.blockedInTick = tick;
        queue.add(next);
      } else {
        seat.queued--;
        seat.queuedBytes -= next.bytes();
        due.add(next);
      }
    }
    for (Submission<I> submission : due) {
      if (!submission.seat().leaving) {
        handler.accept(submission);
      }
    }
  }
}
