package dev.tactus.server.internal;

import dev.tactus.core.spi.TokenBucket;
import dev.tactus.core.spi.wire.DatagramPath;
import dev.tactus.core.spi.wire.ServerMessage.DatagramOffer;
import dev.tactus.http.spi.Site;
import dev.tactus.lobby.spi.Addresses;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.server.spi.DatagramServer;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Hands out tickets to the UDP port. A ticket travels over a link that was let into a room and
 * leads only to that link, so its origin, its user and its limits hold for its datagrams too.
 */
final class DatagramTickets implements DatagramServer.Admissions {
  private static final Logger LOG = LoggerFactory.getLogger(DatagramTickets.class);
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final int TICKET_BYTES = 16;
  private static final int TICKET_SECONDS = 10;

  /** A connection's native state and queues. */
  private static final int CONNECTION_BYTES = 128 * 1024;

  /** A pause of the server looks like loss to all its clients at once. */
  private final TokenBucket handshakes = TokenBucket.perSecond(20, 5);

  private final Site site;
  private final InetSocketAddress address;
  private final Map<String, LinkShortcut> outstanding = new ConcurrentHashMap<>();

  /** Its thread comes with the first ticket, as do the port and the native library. */
  private final ScheduledExecutorService worker =
      Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("tactus-tickets", true));

  private volatile @Nullable DatagramServer server;
  private boolean tried;

  DatagramTickets(Site site, InetSocketAddress address) {
    this.site = site;
    this.address = address;
  }

  /** Has an offer sent to the client of {@code shortcut}, unless there is none to be had. */
  synchronized void issue(LinkShortcut shortcut) {
    if (!worker.isShutdown() && handshakes.trySpend(1, System.nanoTime())) {
      worker.execute(() -> offer(shortcut));
    }
  }

  private void offer(LinkShortcut shortcut) {
    if (!tried) {
      tried = true;
      server = open();
    }
    DatagramServer open = server;
    if (open != null) {
      byte[] random = new byte[TICKET_BYTES];
      RANDOM.nextBytes(random);
      String ticket = HexFormat.of().formatHex(random);
      outstanding.put(ticket, shortcut);
      var unused =
          worker.schedule(() -> outstanding.remove(ticket), TICKET_SECONDS, TimeUnit.SECONDS);
      shortcut.offer(new DatagramOffer(ticket, open.certificateHash()));
    }
  }

  private @Nullable DatagramServer open() {
    try {
      DatagramServer found =
          ServiceLoader.load(DatagramServer.class, DatagramServer.class.getClassLoader())
              .findFirst()
              .orElse(null);
      if (found != null) {
        found.bind(address, this);
      }
      return found;
    } catch (RuntimeException | LinkageError unusable) {
      LOG.warn(
          "Clients get no datagrams: UDP port {} cannot be opened", address.getPort(), unusable);
      return null;
    }
  }

  @Override
  public boolean expectsAnyone() {
    return !outstanding.isEmpty();
  }

  @Override
  public @Nullable Runnable admit(InetAddress from) {
    Budget.Holding memory =
        site.node().memory().tryOpen(Addresses.networkOf(from), CONNECTION_BYTES);
    return memory == null ? null : memory::close;
  }

  @Override
  public DatagramServer.@Nullable Receiver redeem(String ticket, DatagramPath path) {
    LinkShortcut shortcut = outstanding.remove(ticket);
    return shortcut == null ? null : shortcut.attach(path);
  }

  void close() {
    synchronized (this) {
      worker.shutdownNow();
    }
    try {
      // It may be opening the port.
      var unused = worker.awaitTermination(2, TimeUnit.SECONDS);
    } catch (InterruptedException stop) {
      Thread.currentThread().interrupt();
    }
    DatagramServer open = server;
    if (open != null) {
      open.close();
    }
  }
}
