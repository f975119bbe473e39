package dev.tactus.http.spi;

import dev.tactus.core.spi.TokenBucket;
import dev.tactus.core.spi.wire.Link;
import dev.tactus.http.NetworkLimits;
import dev.tactus.lobby.Caller;
import dev.tactus.lobby.internal.NodeClient;
import dev.tactus.lobby.spi.Inbound;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * What every transport's link does alike: it hands its client to the node, and ends floods, silence
 * and long goodbyes. Apart from {@link Link}'s own methods, one thread at a time may call it.
 */
public abstract class GuardedLink implements Link {
  /** How long a closing link waits for its client to read the last message and hang up. */
  public static final int LINGER_SECONDS = 2;

  /** A long message counts as one more for each of these. */
  public static final int BYTES_PER_MESSAGE = 512;

  private static final int NORMAL_CLOSURE = 1000;
  private static final int BURST_SECONDS = 10;
  private static final int PINGS_BEFORE_DEATH = 4;

  private final Site site;
  private final NetworkLimits limits;
  private final Caller peer;
  private @Nullable Inbound inbound;
  private boolean open = true;
  private boolean fromNode;
  private final TokenBucket rate;
  private long countedNanos;
  private int ageSeconds;
  private int silentSeconds;
  private int lingeredSeconds;

  protected GuardedLink(Site site, Caller peer) {
    this.site = site;
    this.peer = peer;
    limits = site.limits();
    rate = TokenBucket.perSecond(limits.messagesPerSecond(), BURST_SECONDS);
  }

  /** Asks the client for a sign of life. */
  protected abstract void ping();

  /** Tells the client, after all that was sent, that nothing more will come. */
  protected abstract void sendGoodbye(int closeCode, String reason);

  /** Lets go of the connection now. It must lead to {@link #ended}. */
  protected abstract void hangUp();

  /** Hands the client to the node, once the transport's own handshake is over. */
  public final void admit() {
    if (open && inbound == null) {
      fromNode = site.node().isAnotherNode(peer);
      if (fromNode) {
        inbound = site.node().acceptNode(this);
      } else if (peer.header(NodeClient.KEY).isPresent()) {
        sayGoodbye();
      } else {
        inbound = site.node().accept(this, site.callers().behindProxies(peer));
      }
    }
  }

  public final boolean isAdmitted() {
    return inbound != null;
  }

  /** Returns whether it carries the clients of another node. */
  protected final boolean isFromNode() {
    return fromNode;
  }

  public final boolean isOpen() {
    return open;
  }

  /** Counts anything that the client sent, and returns whether that was within its rate. */
  public final boolean heard(int bytes) {
    silentSeconds = 0;
    // Another node has held each of its clients to the rate.
    boolean within = fromNode || rate.trySpend(1 + bytes / BYTES_PER_MESSAGE, countedNanos);
    if (!within) {
      drop(Drop.FLOOD);
    }
    return within;
  }

  /** Passes on a whole message, or drops the client that sent something else. */
  public final void received(byte @Nullable [] message) {
    if (message == null || inbound == null) {
      drop(Drop.MALFORMED);
    } else if (message.length > MAX_MESSAGE_BYTES) {
      drop(Drop.TOO_LONG);
    } else if (open) {
      inbound.received(message);
    }
  }

  public final void drop(Drop reason) {
    if (open) {
      site.dropped(reason);
    }
    sayGoodbye(reason.closeCode(), reason.explanation());
    if (reason == Drop.FLOOD || reason == Drop.SILENT) {
      hangUp();
    }
  }

  /** Leaves the socket open for now: closing it with input unread would discard the output too. */
  protected final void sayGoodbye() {
    sayGoodbye(NORMAL_CLOSURE, "");
  }

  private void sayGoodbye(int closeCode, String reason) {
    if (open) {
      sendGoodbye(closeCode, reason);
      open = false;
    }
  }

  public final void closedByPeer() {
    sayGoodbye();
    hangUp();
  }

  /** Reports that the connection is gone. Safe to repeat. */
  public final void ended() {
    open = false;
    if (inbound != null) {
      inbound.closed();
    }
  }

  /**
   * Counts a second. Counting, in place of reading a clock, keeps a pause of the server from being
   * held against its clients.
   */
  public final void secondPassed() {
    countedNanos += TimeUnit.SECONDS.toNanos(1);
    if (!open) {
      if (++lingeredSeconds > LINGER_SECONDS) {
        hangUp();
      }
    } else if (inbound == null && ++ageSeconds > limits.requestSeconds()) {
      drop(Drop.SLOW_REQUEST);
    } else if (++silentSeconds > limits.silenceSeconds()) {
      drop(Drop.SILENT);
    } else if (silentSeconds % pingSeconds(limits) == 0) {
      ping();
    }
  }

  /** Returns how long a client may be quiet before it is pinged. */
  public static int pingSeconds(NetworkLimits limits) {
    return Math.max(1, limits.silenceSeconds() / PINGS_BEFORE_DEATH);
  }
}
