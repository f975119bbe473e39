package dev.tactus.client.spi;

import dev.tactus.client.Acceptance;
import dev.tactus.client.ClientListener;
import dev.tactus.client.Refusal;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.core.spi.wire.Protocol;
import dev.tactus.core.spi.wire.ServerMessage.Outcome;
import dev.tactus.core.spi.wire.ServerMessage.Welcome;
import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.MalformedData;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers a client's submissions and keeps each until its outcome is known. */
final class PendingSubmissions<S extends GameState, I> {
  /** Oldest first. */
  final List<Pending<I>> pending = new ArrayList<>();

  private final Listeners<S> listeners;
  private final Uplink uplink;
  private int lastTicket;
  private int lastNumber;
  private int pendingBytes;

  PendingSubmissions(Listeners<S> listeners, Uplink uplink) {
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
    // Counted by numbers, because the server keeps refusals only for a window of them.
    int span = Math.max(pending.size(), lastNumber - settledThrough());
    return span < Protocol.MAX_PENDING && pendingBytes + bytes <= Protocol.MAX_PENDING_BYTES
        ? null
        : "Too many inputs are waiting for the server.";
  }

  /** Gives a submission its ticket and refuses it at once. */
  int refuse(String reason) {
    int ticket = ++lastTicket;
    listeners.tell(ClientListener::onRefused, new Refusal(ticket, reason, true));
    return ticket;
  }

  Pending<I> add(Submit.Kind kind, byte[] payload, @Nullable I input, int askedTick) {
    var added = new Pending<>(++lastTicket, kind, payload, input);
    added.askedTick = askedTick;
    pending.add(added);
    pendingBytes += payload.length;
    return added;
  }

  void transmit(Pending<I> submission) {
    submission.number = ++lastNumber;
    uplink.send(
        new Submit(submission.number, submission.kind, submission.askedTick, submission.payload)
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
