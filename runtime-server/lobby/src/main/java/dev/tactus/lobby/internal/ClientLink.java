package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.Link;
import dev.tactus.core.spi.wire.Packet;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.lobby.Caller;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.lobby.spi.Inbound;
import dev.tactus.lobby.spi.MovableLink;
import dev.tactus.room.spi.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * One link, from its first byte to its close. Until it is placed, its lock guards the link; after
 * that, only the room's loop touches it.
 */
final class ClientLink implements Inbound {
  private static final int BYTES_PER_MESSAGE = 64;
  private static final int MAX_BYTES_BEFORE_JOINING = 4096;

  private enum Stage {
    SILENT,
    GREETED,
    PLACED
  }

  private record Inside(RunningRoom room, Connection connection) {}

  final Caller caller;
  final String network;
  private final Link link;
  private final Budget.Holding account;
  private final Handshakes handshakes;
  private Stage stage = Stage.SILENT;
  private @Nullable Future<?> timeout;
  private @Nullable Inside inside;
  private List<byte[]> waiting = new ArrayList<>(0);
  private int waitingBytes;
  private boolean spectator;
  private @Nullable Dismissal flood;
  private boolean ended;
  private List<String> fallbacks = List.of();

  ClientLink(
      Link link, Caller caller, String network, Budget.Holding account, Handshakes handshakes) {
    this.account = account;
    this.link = link;
    this.caller = caller;
    this.network = network;
    this.handshakes = handshakes;
  }

  synchronized void limitTime(Future<?> timeout) {
    this.timeout = timeout;
  }

  synchronized boolean hasEnded() {
    return ended;
  }

  @Override
  public void received(byte[] message) {
    Inside direct = route(message);
    if (direct != null) {
      direct.room.run(() -> deliver(direct, message));
    }
  }

  @Override
  public synchronized void closed() {
    if (end() && inside != null) {
      // Behind any messages that wait: the last may be a player's goodbye.
      inside.room.loop.execute(this::leave);
    }
  }

  /** Turns the client away, unless it is already on its way into a room. */
  synchronized void dismiss(Dismissal dismissal) {
    if (stage != Stage.PLACED && end()) {
      handshakes.countRefusal(dismissal.why);
      dismissal.end(link);
    }
  }

  /**
   * Keeps a client that is in a queue from being turned away, or giving up, for taking too long.
   */
  synchronized void keepWaiting(String detail) {
    if (stage != Stage.PLACED && !ended) {
      stopTimeout();
      link.send(new Packet(new ServerMessage.KeepWaiting(detail).toBytes()));
    }
  }

  void enter(Placement placement) {
    RoomLoop loop = placement.room().loop;
    Runnable arrive = () -> arrive(placement);
    boolean present;
    synchronized (this) {
      stage = Stage.PLACED;
      present = !ended;
      stopTimeout();
    }
    if (present && link instanceof MovableLink movable) {
      movable.moveTo(loop.executor, () -> loop.execute(arrive));
    } else {
      loop.execute(arrive);
    }
  }

  /** Tells the client where to look for its room if this node dies. Call it on the room's loop. */
  void offer(List<String> addresses) {
    if (!addresses.equals(fallbacks)) {
      fallbacks = addresses;
      link.send(new Packet(new ServerMessage.Fallbacks(addresses).toBytes()));
    }
  }

  /** Returns where to deliver {@code message} at once, or null if it has been dealt with. */
  private synchronized @Nullable Inside route(byte[] message) {
    if (ended || flood != null) {
      return null;
    }
    if (stage == Stage.SILENT) {
      stage = Stage.GREETED;
      handshakes.greeted(this, message);
      return null;
    }
    if (inside != null && waiting.isEmpty() && inside.room.loop.isCurrent()) {
      return inside;
    }
    if (inside != null && waiting.isEmpty()) {
      inside.room.loop.execute(this::deliverWaiting);
    }
    int bytes = message.length + BYTES_PER_MESSAGE;
    if (inside == null && waitingBytes + bytes > MAX_BYTES_BEFORE_JOINING) {
      flood = new Dismissal(CloseReason.LIMIT, "Too many messages are waiting.");
    } else if (!account.tryHold(bytes)) {
      flood = new Dismissal(Closed.SHORT_OF_MEMORY);
    } else {
      waiting.add(message);
      waitingBytes += bytes;
    }
    if (flood != null) {
      dismiss(flood);
    }
    return null;
  }

  private void arrive(Placement placement) {
    RunningRoom running = placement.room();
    spectator = placement.entrant().spectator();
    Closed obstacle = placement.obstacle(handshakes.isStoreAway());
    running.run(
        () -> {
          placement.endPromise();
          if (obstacle != null) {
            handshakes.countRefusal(obstacle);
            obstacle.end(link);
          } else if (!hasEnded()) {
            settleIn(running, running.driver.join(link, account, placement.entrant()));
          }
        });
    deliverWaiting();
  }

  private synchronized void settleIn(RunningRoom running, Connection connection) {
    if (!running.driver.has(connection)) {
      handshakes.countRefusal("seat");
      return;
    }
    inside = new Inside(running, connection);
    running.sessions.add(this);
    running.payer.entered(network);
    running.game.meters().clients.incrementAndGet();
    offer(handshakes.fallbacksOf(running.name));
    if (ended) {
      running.loop.execute(this::leave);
    }
  }

  private void deliverWaiting() {
    Inside target;
    List<byte[]> messages;
    Dismissal tooMany;
    synchronized (this) {
      target = inside;
      messages = waiting;
      tooMany = flood;
      waiting = new ArrayList<>(0);
      account.adjust(-waitingBytes);
      waitingBytes = 0;
    }
    if (target != null && tooMany != null) {
      tooMany.end(link);
    } else if (target != null && !messages.isEmpty()) {
      target.room.run(() -> messages.forEach(message -> deliver(target, message)));
    }
  }

  private void deliver(Inside target, byte[] message) {
    // What a spectator sends is never stored.
    target.room.payer.sent(network, spectator ? 0 : message.length);
    target.room.driver.receive(target.connection, message);
  }

  private void leave() {
    Inside left;
    synchronized (this) {
      left = inside;
    }
    // Only now, since a loop that is behind holds the messages of clients who have gone.
    account.close();
    if (left != null && left.room.sessions.remove(this)) {
      left.room.game.meters().clients.decrementAndGet();
      left.room.run(() -> left.room.driver.closed(left.connection));
    }
  }

  private boolean end() {
    if (ended) {
      return false;
    }
    ended = true;
    stopTimeout();
    if (inside == null) {
      account.close();
    }
    handshakes.left(this);
    return true;
  }

  private void stopTimeout() {
    if (timeout != null) {
      timeout.cancel(false);
      timeout = null;
    }
  }
}
