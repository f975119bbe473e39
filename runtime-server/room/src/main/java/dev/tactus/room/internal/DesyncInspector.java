package dev.tactus.room.internal;

import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.Protocol;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.Difference;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.room.spi.DesyncReport;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Finds the fields in which a client's state differs. It looks into one report at a time. */
final class DesyncInspector {
  private static final long NANOS_BETWEEN_INSPECTIONS = 5_000_000_000L;
  private static final int MAX_DIFFERENCES = 8;

  private record Inquiry(Visitor from, ClientMessage.Desync claim, ByteWriter evidence) {}

  private final String room;
  private final Queue<Outgoing> outgoing;
  private @Nullable Inquiry inquiry;
  private long nextInspectionNanos = Long.MIN_VALUE;

  DesyncInspector(String room, Queue<Outgoing> outgoing) {
    this.room = room;
    this.outgoing = outgoing;
  }

  void claim(Visitor from, ClientMessage.Desync claim, long nowNanos) {
    if (claim.evidenceBytes() == 0 || claim.evidenceBytes() > Protocol.MAX_EVIDENCE_BYTES) {
      report(from, claim, List.of(), "the state is too large to compare");
    } else if (nowNanos < nextInspectionNanos) {
      report(from, claim, List.of(), "another desync was examined a moment ago");
    } else if (!from.connection.account().tryHold(heldBytes(claim))) {
      report(from, claim, List.of(), "the server is short of memory");
    } else {
      drop();
      nextInspectionNanos = nowNanos + NANOS_BETWEEN_INSPECTIONS;
      inquiry = new Inquiry(from, claim, new ByteWriter());
    }
  }

  void evidence(Visitor from, byte[] part) {
    if (inquiry != null && inquiry.from.equals(from) && !isComplete(inquiry)) {
      inquiry.evidence.writeAll(part);
    }
  }

  void forget(Visitor gone) {
    if (inquiry != null && inquiry.from.equals(gone)) {
      drop();
    }
  }

  /** Compares the states, if all of the client's has come. */
  void conclude(LiveMatch<?, ?> match) {
    if (inquiry != null && isComplete(inquiry)) {
      examine(inquiry, match);
      drop();
    }
  }

  private void drop() {
    if (inquiry != null) {
      inquiry.from.connection.account().adjust(-heldBytes(inquiry.claim));
      inquiry = null;
    }
  }

  /** A buffer that grows by doubling. */
  private static long heldBytes(ClientMessage.Desync claim) {
    return 2L * claim.evidenceBytes();
  }

  private static boolean isComplete(Inquiry open) {
    return open.evidence.size() >= open.claim.evidenceBytes();
  }

  private <S extends GameState> void examine(Inquiry open, LiveMatch<S, ?> match) {
    StateCodec<S> codec = match.codec();
    List<Difference> found = List.of();
    String note;
    try {
      codec.checkTree(match.state());
      S ours = match.stateAt(open.claim.tick());
      if (ours == null) {
        note = "the server no longer has that tick";
      } else {
        byte[] theirs = open.evidence.toByteArray();
        found = codec.schema().diff(codec.toBytes(ours), theirs, MAX_DIFFERENCES);
        note =
            found.isEmpty()
                ? "running those ticks again gives the client's state, so the server's was changed"
                    + " outside the rules, or by validate"
                : "";
      }
    } catch (RuntimeException thrown) {
      note = "the states cannot be compared (" + thrown.getMessage() + ")";
    }
    report(open.from, open.claim, found, note);
  }

  private void report(
      Visitor from, ClientMessage.Desync claim, List<Difference> found, String note) {
    PlayerId player = from.seat == null ? null : from.seat.id;
    var report = new DesyncReport(room, player, claim.agreedTick(), claim.tick(), found, note);
    outgoing.add(new Outgoing.Report(host -> host.desync(report)));
  }
}
