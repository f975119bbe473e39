package dev.tactus.room.internal;

import dev.tactus.core.internal.wire.ClientMessage;
import dev.tactus.core.internal.wire.Protocol;
import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.Difference;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.codec.internal.ByteWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the fields in which a client's state differs. It looks into one report at a time. */
final class DesyncInspector<S extends GameState> {
  private static final long NANOS_BETWEEN_INSPECTIONS = 5_000_000_000L;
  private static final int MAX_DIFFERENCES = 8;

  private record Inquiry(Connection from, ClientMessage.Desync claim, ByteWriter evidence) {}

  private final Room<S, ?> room;
  private @Nullable Inquiry inquiry;
  private long nextInspectionNanos = Long.MIN_VALUE;

  DesyncInspector(Room<S, ?> room) {
    this.room = room;
  }

  void claim(Connection from, ClientMessage.Desync claim, long nowNanos) {
    if (claim.evidenceBytes() == 0 || claim.evidenceBytes() > Protocol.MAX_EVIDENCE_BYTES) {
      report(from, claim, List.of(), "the state is too large to compare");
    } else if (nowNanos < nextInspectionNanos) {
      report(from, claim, List.of(), "another desync was examined a moment ago");
    } else {
      nextInspectionNanos = nowNanos + NANOS_BETWEEN_INSPECTIONS;
      inquiry = new Inquiry(from, claim, new ByteWriter());
    }
  }

  void evidence(Connection from, byte[] part) {
    Inquiry open = inquiry;
    if (open == null || !open.from.equals(from)) {
      return;
    }
    open.evidence.writeAll(part);
    if (open.evidence.size() >= open.claim.evidenceBytes()) {
      inquiry = null;
      examine(open);
    }
  }

  private void examine(Inquiry open) {
    StateCodec<S> codec = room.spec.hosted().game().stateCodec();
    List<Difference> found = List.of();
    String note;
    try {
      codec.checkTree(room.state());
      S ours = room.live.at(open.claim.tick());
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
      Connection from, ClientMessage.Desync claim, List<Difference> found, String note) {
    room.host.desync(
        new DesyncReport(
            room.spec.name(), from.player(), claim.agreedTick(), claim.tick(), found, note));
  }
}
