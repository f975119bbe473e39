package dev.tactus.lobby.spi;

import dev.tactus.core.spi.TokenBucket;
import dev.tactus.lobby.internal.Ticker;
import dev.tactus.room.spi.Account;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The memory that clients may make one node hold. Any thread may call it.
 *
 * <p>An address gets more only while it holds no more than is left free. So the first gets half,
 * the next half of the rest, and a newcomer finds some. Its last piece may be as large as most of
 * what is free, so that a large state can be joined.
 */
public final class Budget {
  /** Pays for the rooms that no client asked for. */
  public static final String NODE = "node";

  /** Pays for the sockets of trusted proxies, until a request says whose they are. */
  public static final String PROXIES = "proxies";

  /** Every holding pays for this much from the start, and so is never refused it. */
  public static final int PREPAID_BYTES = 8 * 1024;

  private static final Logger LOG = LoggerFactory.getLogger(Budget.class);

  /** Those two stand for everyone, and may fill all but an eighth. */
  private static final int COMMON_SHARES = 7;

  /** Logged bytes stay for some seconds, in several copies. */
  private static final int SECONDS_TO_LOG_THE_BUDGET = 128;

  private static final int PREPAID_LOG_BYTES_PER_SECOND = 1024;
  private static final int BYTES_AROUND_A_SUBMISSION = 8;
  private static final int BYTES_PER_MAP_ENTRY = 128;

  private final long totalBytes;
  private final long perAddressBytes;
  private final Map<String, Share> shares = new HashMap<>();
  private final TokenBucket warnings = TokenBucket.perMinute(1);
  private long freeBytes;

  /**
   * Starts with all of it free.
   *
   * @param perAddressBytes a fixed share, or 0 for one that follows what is free
   */
  public Budget(long totalBytes, long perAddressBytes) {
    this.totalBytes = totalBytes;
    this.perAddressBytes = perAddressBytes;
    freeBytes = totalBytes;
  }

  public long totalBytes() {
    return totalBytes;
  }

  public synchronized long heldBytes() {
    return totalBytes - freeBytes;
  }

  /** Returns about what a request's headers, cookies or parameters take. */
  public static long weigh(Map<String, String> fields) {
    long bytes = 0;
    for (Map.Entry<String, String> field : fields.entrySet()) {
      bytes += BYTES_PER_MAP_ENTRY + field.getKey().length() + field.getValue().length();
    }
    return bytes;
  }

  /** Opens a holding for something that takes {@code fixedBytes} already. */
  public synchronized Holding open(String network, long fixedBytes) {
    return new Holding(network, fixedBytes);
  }

  /** Opens a holding for something that takes {@code fixedBytes}, unless they cannot be spared. */
  public synchronized @Nullable Holding tryOpen(String network, long fixedBytes) {
    return canSpare(network, fixedBytes + PREPAID_BYTES) ? open(network, fixedBytes) : null;
  }

  /** Sockets may go past the share, since only over one can a client be told of that. */
  public synchronized boolean admitsSocket(String network) {
    return freeBytes > 0 && heldBy(network) <= 2 * limitOf(network);
  }

  private long heldBy(String network) {
    Share share = shares.get(network);
    return share == null ? 0 : share.heldBytes;
  }

  private long limitOf(String network) {
    if (network.equals(NODE) || network.equals(PROXIES)) {
      return COMMON_SHARES * freeBytes;
    }
    return perAddressBytes > 0 ? perAddressBytes : freeBytes;
  }

  private boolean canSpare(String network, long bytes) {
    boolean can = heldBy(network) <= limitOf(network) && bytes <= freeBytes - freeBytes / 4;
    if (!can && warnings.trySpend(1, Ticker.nanos())) {
      LOG.warn(
          "Memory was refused to an address that holds {} KiB, with {} of {} KiB free. If its"
              + " players are honest, give the server a larger heap.",
          heldBy(network) >> 10,
          freeBytes >> 10,
          totalBytes >> 10);
    }
    return can;
  }

  private void charge(Share share, long bytes) {
    freeBytes -= bytes;
    share.heldBytes += bytes;
    if (share.heldBytes == 0) {
      shares.remove(share.network);
    }
  }

  /** What one address holds. It exists for as long as that is anything. */
  private final class Share {
    final String network;
    final TokenBucket logged =
        TokenBucket.perSecond(Math.min(1 << 28, totalBytes / SECONDS_TO_LOG_THE_BUDGET), 1);
    long heldBytes;

    Share(String network) {
      this.network = network;
    }
  }

  /**
   * What one socket, connection, request or room holds. Closing it gives back all of that. Within
   * {@link #PREPAID_BYTES} it touches nothing that another has.
   */
  public final class Holding implements Account, AutoCloseable {
    private final TokenBucket prepaidLog = TokenBucket.perSecond(PREPAID_LOG_BYTES_PER_SECOND, 2);
    private final long fixedBytes;
    private volatile Share share;
    private long usedBytes;
    private boolean closed;

    private Holding(String network, long fixedBytes) {
      this.fixedBytes = fixedBytes;
      share = shares.computeIfAbsent(network, Share::new);
      charge(share, costOf(0));
    }

    private long costOf(long used) {
      return fixedBytes + Math.max(PREPAID_BYTES, used);
    }

    @Override
    public boolean tryHold(long bytes) {
      return change(bytes, /* mayRefuse= */ true);
    }

    @Override
    public void adjust(long bytes) {
      change(bytes, /* mayRefuse= */ false);
    }

    /** Once closed it refuses nothing, so that a client's last words still reach its room. */
    private synchronized boolean change(long bytes, boolean mayRefuse) {
      long more = costOf(usedBytes + bytes) - costOf(usedBytes);
      if (more != 0 && !closed) {
        synchronized (Budget.this) {
          if (mayRefuse && more > 0 && !canSpare(share.network, more)) {
            return false;
          }
          charge(share, more);
        }
      }
      usedBytes += bytes;
      return true;
    }

    @Override
    public synchronized boolean tryLog(int bytes, long nowNanos) {
      int cost = bytes + BYTES_AROUND_A_SUBMISSION;
      if (cost <= PREPAID_LOG_BYTES_PER_SECOND && prepaidLog.trySpend(cost, nowNanos)) {
        return true;
      }
      synchronized (share.logged) {
        return share.logged.trySpend(cost, nowNanos);
      }
    }

    /** Has another address pay for it from now on. */
    public synchronized void moveTo(String network) {
      if (!closed) {
        synchronized (Budget.this) {
          charge(share, -costOf(usedBytes));
          share = shares.computeIfAbsent(network, Share::new);
          charge(share, costOf(usedBytes));
        }
      }
    }

    /** Runs work whose memory is known only afterwards. An address has one such at a time. */
    public <T> T inTurn(Supplier<T> work) {
      Share payer = share;
      if (payer.network.equals(NODE)) {
        return work.get();
      }
      synchronized (payer) {
        return work.get();
      }
    }

    /** Returns whether its address holds no more than its share. */
    public synchronized boolean isWithinShare() {
      synchronized (Budget.this) {
        return canSpare(share.network, 0);
      }
    }

    /**
     * Returns whether what cannot be refused, such as a state's growth, has taken its address or
     * the node too far. Others' use alone never makes this true of an address that holds little.
     */
    public synchronized boolean isOverdrawn() {
      synchronized (Budget.this) {
        long ceiling =
            Math.max(perAddressBytes > 0 ? 0 : totalBytes / 4, 2 * limitOf(share.network));
        return share.heldBytes > ceiling || freeBytes < -totalBytes / 4;
      }
    }

    /** Safe to repeat. */
    @Override
    public synchronized void close() {
      if (!closed) {
        closed = true;
        synchronized (Budget.this) {
          charge(share, -costOf(usedBytes));
        }
      }
    }
  }
}
