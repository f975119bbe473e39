package dev.tactus.room.spi;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.Link;
import dev.tactus.core.spi.wire.Packet;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A room's end of one client's link, which gives up on a client that does not read. */
public final class Connection {
  private static final Closed TOO_SLOW =
      new Closed(CloseReason.TRY_AGAIN, "The connection is too slow.");

  /** How long a backlog may stand without shrinking. */
  private static final long MAX_STUCK_NANOS = 10_000_000_000L;

  private final Link link;
  private final Account account;
  private final int maxUnsentBytes;
  private long bulkBytes;
  private long chargedBytes;
  private long unsentAfterLastSend;
  private long progressNanos;
  private boolean ended;

  Connection(Link link, Account account, int maxUnsentBytes) {
    this.link = link;
    this.account = account;
    this.maxUnsentBytes = maxUnsentBytes;
  }

  public Account account() {
    return account;
  }

  /** Returns how long the message that is being delivered may have waited to be read. */
  public long heldNanos() {
    return link.heldNanos();
  }

  /** Sends packets that belong together, and returns why the client must go instead, if it must. */
  @Nullable Closed send(List<Packet> packets, long nowNanos) {
    if (ended) {
      return null;
    }
    long unsentBytes = link.unsentBytes();
    if (unsentBytes < unsentAfterLastSend || unsentBytes <= maxUnsentBytes) {
      progressNanos = nowNanos;
    }
    bulkBytes = unsentBytes <= maxUnsentBytes ? 0 : bulkBytes;
    if (unsentBytes > maxUnsentBytes + bulkBytes || nowNanos - progressNanos > MAX_STUCK_NANOS) {
      return TOO_SLOW;
    }
    long bytes = 0;
    for (int at = 0; at < packets.size(); at++) {
      bytes += packets.get(at).bytes().length;
    }
    if (!charge(unsentBytes + bytes)) {
      return Closed.SHORT_OF_MEMORY;
    }
    if (packets.size() > 1) {
      // One long message may exceed the limit, twice over for transports that send it as text.
      bulkBytes = Math.max(bulkBytes, 2 * bytes);
    }
    for (int at = 0; at < packets.size(); at++) {
      link.send(packets.get(at));
    }
    unsentAfterLastSend = unsentBytes + bytes;
    return null;
  }

  private boolean charge(long unsentBytes) {
    if (unsentBytes <= chargedBytes) {
      account.adjust(unsentBytes - chargedBytes);
    } else if (!account.tryHold(unsentBytes - chargedBytes)) {
      return false;
    }
    chargedBytes = unsentBytes;
    return true;
  }

  void end(Closed why) {
    if (!ended) {
      ended = true;
      why.end(link);
    }
  }
}
