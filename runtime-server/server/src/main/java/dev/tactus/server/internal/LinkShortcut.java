package dev.tactus.server.internal;

import dev.tactus.core.spi.TokenBucket;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.DatagramCopies;
import dev.tactus.core.spi.wire.DatagramPath;
import dev.tactus.core.spi.wire.Packet;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.core.spi.wire.ServerMessage.DatagramOffer;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.http.NetworkLimits;
import dev.tactus.http.spi.Drop;
import dev.tactus.http.spi.GuardedLink;
import dev.tactus.server.spi.DatagramServer;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** The datagrams beside one WebSocket. Its state belongs to that link's event loop. */
final class LinkShortcut {
  /** What a loop that is behind would find too old to matter. */
  private static final int MAX_WAITING_DATAGRAMS = 16;

  private final NettyLink link;
  private final DatagramTickets tickets;
  private final DatagramCopies copies = DatagramCopies.atServer();
  private final TokenBucket rate;
  private final TokenBucket asks = TokenBucket.perMinute(6);
  private boolean welcomed;
  private @Nullable DatagramPath path;
  private double alarmMillis = DatagramCopies.NEVER;

  LinkShortcut(NettyLink link, DatagramTickets tickets, NetworkLimits limits) {
    this.link = link;
    this.tickets = tickets;
    rate = TokenBucket.perSecond(limits.messagesPerSecond(), 1);
  }

  /** Notes a message that went into the WebSocket. */
  void sent(byte[] message) {
    welcomed |= ServerMessage.Welcome.begins(message);
    copies.sent(message, path == null ? 0 : nowMillis());
    setAlarm();
  }

  /** Takes a message that came out of the WebSocket, or null for something else. */
  void streamed(byte @Nullable [] message) {
    if (copies.streamed()) {
      take(message);
    }
  }

  private void take(byte @Nullable [] message) {
    if (message == null || !ClientMessage.AskForDatagrams.is(message)) {
      link.received(message);
    } else if (welcomed && link.hasTimeToSpare() && asks.trySpend(1, System.nanoTime())) {
      tickets.issue(this);
    }
  }

  /** Any thread may call it. */
  void offer(DatagramOffer offer) {
    link.send(new Packet(offer.toBytes()));
  }

  /** Begins to use {@code next}, in place of any earlier path. Any thread may call it. */
  DatagramServer.Receiver attach(DatagramPath next) {
    link.later(
        () -> {
          close();
          path = next;
          copies.open(nowMillis());
          setAlarm();
          if (!link.isOpen()) {
            close();
          }
        });
    var waiting = new Semaphore(MAX_WAITING_DATAGRAMS);
    return new DatagramServer.Receiver() {
      @Override
      public void received(byte[] datagram) {
        if (waiting.tryAcquire()) {
          link.later(
              () -> {
                waiting.release();
                receive(datagram);
              });
        }
      }

      @Override
      public void closed() {
        link.later(
            () -> {
              if (next.equals(path)) {
                close();
              }
            });
      }
    };
  }

  /** Past the link's rate a datagram is dropped, and the WebSocket's own limit does the rest. */
  private void receive(byte[] datagram) {
    long nowNanos = System.nanoTime();
    if (path == null || nowNanos < rate.nextTokenNanos()) {
      return;
    }
    try {
      List<byte[]> messages = copies.receive(datagram, nowMillis());
      rate.trySpend(
          Math.max(1, messages.size()) + datagram.length / GuardedLink.BYTES_PER_MESSAGE, nowNanos);
      messages.forEach(this::take);
      setAlarm();
    } catch (MalformedData malformed) {
      link.drop(Drop.MALFORMED);
    }
  }

  void close() {
    if (path != null) {
      path.close();
      path = null;
      copies.close();
    }
  }

  /** Even what is due now waits for the loop, so that all news of a tick share a datagram. */
  private void setAlarm() {
    double dueMillis = copies.deadlineMillis();
    if (dueMillis < alarmMillis) {
      alarmMillis = dueMillis;
      link.after((long) ((dueMillis - nowMillis()) * 1e6), () -> ring(dueMillis));
    }
  }

  private void ring(double dueMillis) {
    if (dueMillis == alarmMillis) {
      alarmMillis = DatagramCopies.NEVER;
      byte[] datagram = copies.poll(Math.max(dueMillis, nowMillis()));
      if (datagram != null && path != null) {
        path.send(datagram);
      }
      setAlarm();
    }
  }

  private static double nowMillis() {
    return System.nanoTime() / 1e6;
  }
}
