package dev.tactus.client.spi;

import dev.tactus.client.Acceptance;
import dev.tactus.client.ClientListener;
import dev.tactus.client.Refusal;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.core.spi.wire.Protocol;
import dev.tactus.core.spi.wire.ServerMessage.Outcome;
import dev.tactus.core.spi.wire.ServerMessage.Welcome;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.MalformedData;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers a client's submissions and keeps each until its outcome is known. */
final class PendingSubmissions<S extends GameState, I> {
  /**
   * This much that the server has passed over for too long is a backlog, and no mere late packet.
   */
  private static final int BACKLOG = 16;

  /** Oldest first. */
  final List<Pending<I>> pending = new ArrayList<>();

  private final Listeners<S> listeners;
  private final Uplink uplink;
  private final int tooLateTicks;
  private int appliedTick;
  private int lastTicket;
  private int lastNumber;
  private int pendingBytes;

  PendingSubmissions(Listeners<S> listeners, Uplink uplink, int ticksPerSecond) {
    tooLateTicks = 1 + ticksPerSecond / 4;
    this.listeners = listeners;
    this.uplink = uplink;
  }

  /** Returns the number up to which every outcome is known. */
  int settledThrough() {
    return pending.isEmpty() || pending.get(0).number == 0 ? lastNumber : pending.get(0).number - 1;
  }

  /** Returns why a submission of {@code bytes} cannot be made now, or null if it can. */
  @Nullable String obstacle(int bytes) {
    if (bytes > Protocol.MAX_SUBMISSION_BYTES) {
      return "It has " + bytes + " bytes, and the limit is " + Protocol.MAX_SUBMISSION_BYTES + ".";
    }
    if (isBacklogged()) {
      return "Inputs come faster than the server's inputsPerSecond. Declare a stick as continuous.";
    }
    // Counted by numbers, because the server keeps refusals only for a window of them.
    int span = Math.max(pending.size(), lastNumber - settledThrough());
    return span < Protocol.MAX_PENDING && pendingBytes + bytes <= Protocol.MAX_PENDING_BYTES
        ? null
        : "Too many inputs are waiting for the server.";
  }

  /**
   * Returns whether the server, which is taking this client's inputs, has fallen behind with them.
   */
  private boolean isBacklogged() {
    int overdue = 0;
    for (int at = 0; at < pending.size() && overdue < BACKLOG; at++) {
      Pending<I> each = pending.get(at);
      if (each.ticket != Pending.NO_TICKET
          && each.askedTick > 0
          && each.askedTick <= appliedTick - tooLateTicks) {
        overdue += Protocol.costOf(each.payload.length);
      }
    }
    return overdue >= BACKLOG;
  }

  /** Gives a submission its ticket and refuses it at once. */
  int refuse(String reason) {
    int ticket = ++lastTicket;
    listeners.tell(ClientListener::onRefused, new Refusal(ticket, reason, true));
    return ticket;
  }

  Pending<I> add(
      Submit.Kind kind,
      byte[] payload,
      @Nullable I input,
      @Nullable PlayerId companion,
      boolean ticketed,
      int askedTick) {
    var added =
        new Pending<>(ticketed ? ++lastTicket : Pending.NO_TICKET, kind, payload, input, companion);
    added.askedTick = askedTick;
    pending.add(added);
    pendingBytes += payload.length;
    return added;
  }

  void transmit(Pending<I> submission) {
    submission.number = ++lastNumber;
    uplink.send(
        new Submit(
                submission.number,
                submission.kind,
                submission.askedTick,
                submission.payload,
                submission.companion)
            .toBytes());
  }

  /** Sends everything again on a new connection, after {@link #settle(Welcome)}. */
  void transmitAllAfter(int handledThrough) {
    lastNumber = handledThrough;
    for (Pending<I> submission : pending) {
      submission.askedTick = 0;
      submission.arrived = false;
      transmit(submission);
    }
  }

  /** Marks and returns the oldest input that no frame had shown, because one just has. */
  Pending<I> inputArrived() {
    for (int at = 0; at < pending.size(); at++) {
      Pending<I> submission = pending.get(at);
      if (submission.kind == Submit.Kind.INPUT && !submission.arrived) {
        submission.arrived = true;
        return submission;
      }
    }
    throw new MalformedData("A frame holds an input that this client did not send");
  }

  /** Settles the oldest input that has arrived, because its frame is confirmed. */
  void settleInput(int tick) {
    appliedTick = tick;
    for (int at = 0; at < pending.size(); at++) {
      if (pending.get(at).arrived) {
        settle(at, "", tick);
        return;
      }
    }
  }

  Pending<I> settle(Outcome outcome) {
    for (int at = 0; at < pending.size(); at++) {
      if (pending.get(at).number == outcome.number()) {
        return settle(at, outcome.refusal(), 0);
      }
    }
    throw new MalformedData("This client did not send number " + outcome.number());
  }

  /** Settles what the server handled while the client was not listening. */
  void settle(Welcome welcome) {
    if (!welcome.refusals().isEmpty() && welcome.refusals().get(0).number() == Outcome.LOST_COUNT) {
      while (!pending.isEmpty() && pending.get(0).number > 0) {
        dropOldest(welcome.refusals().get(0).refusal());
      }
    }
    // A host on another side of a LAN's split counts in a range of its own, and has none of these.
    while (!pending.isEmpty()
        && welcome.handledThrough() <= lastNumber
        && pending.get(0).number > 0
        && pending.get(0).number <= welcome.handledThrough()) {
      String refusal = "";
      for (Outcome outcome : welcome.refusals()) {
        refusal = outcome.number() == pending.get(0).number ? outcome.refusal() : refusal;
      }
      settle(0, refusal, 0);
    }
  }

  /** Reports every submission as dropped. */
  void dropAll(String reason) {
    for (int left = pending.size(); left > 0 && !pending.isEmpty(); left--) {
      dropOldest(reason);
    }
  }

  private void dropOldest(String reason) {
    Pending<I> dropped = remove(0);
    listeners.tell(
        ClientListener::onRefused, new Refusal(dropped.ticket, reason, dropped.number == 0));
  }

  private Pending<I> settle(int at, String refusal, int tick) {
    Pending<I> settled = remove(at);
    if (refusal.isEmpty()) {
      listeners.tell(
          ClientListener::onAccepted, new Acceptance(settled.ticket, settled.askedTick, tick));
    } else {
      listeners.tell(ClientListener::onRefused, new Refusal(settled.ticket, refusal, true));
    }
    return settled;
  }

  private Pending<I> remove(int at) {
    pendingBytes -= pending.get(at).payload.length;
    return pending.remove(at);
  }
}
