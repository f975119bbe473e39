package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.Link;
import dev.tactus.core.spi.wire.Packet;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.lobby.Caller;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.lobby.spi.Inbound;
import dev.tactus.room.spi.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One link, from its first byte to its close. Until it is placed, its lock guards the link; after
 * that, only the loop of its room or its trunk touches it.
 */
final class ClientLink implements Inbound {
  /** Two, for a node that picks another by its rules or its rank, and not for having the room. */
  private static final int MAX_HOPS = 2;

  static final int BYTES_PER_MESSAGE = 64;
  private static final int MAX_BYTES_BEFORE_JOINING = 4096;

  private enum Stage {
    SILENT,
    GREETED,
    PLACED
  }

  /** Where a placed client's messages go: to a room here, or to another node. */
  private record Inside(RoomLoop loop, Consumer<List<byte[]>> deliver, Runnable leave) {}

  final Caller caller;
  final String network;

  /** How many nodes relay it to this one. */
  private final int hops;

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
      Link link,
      Caller caller,
      String network,
      int hops,
      Budget.Holding account,
      Handshakes handshakes) {
    this.hops = hops;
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
      direct.deliver.accept(List.of(message));
    }
  }

  @Override
  public synchronized void closed() {
    if (end() && inside != null) {
      // Behind any messages that wait: the last may be a player's goodbye.
      inside.loop.execute(this::leave);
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
    moveTo(placement.room().loop, () -> arrive(placement));
  }

  /** Passes the client on to the node at the other end of {@code trunk}. */
  void relay(Trunk trunk, byte[] hello) {
    moveTo(
        trunk.loop,
        () -> {
          if (!hasEnded()) {
            Relay relay =
                trunk.open(
                    Trunks.opening(caller, hops + 1),
                    lane -> new Relay(link, account, trunk, lane));
            relay.fromClient(hello);
            settleIn(
                new Inside(
                    trunk.loop,
                    messages -> messages.forEach(relay::fromClient),
                    relay::clientClosed));
          }
          deliverWaiting();
        });
  }

  boolean canBeSentOn() {
    return hops < MAX_HOPS;
  }

  private void moveTo(RoomLoop loop, Runnable arrive) {
    boolean present;
    synchronized (this) {
      stage = Stage.PLACED;
      present = !ended;
      stopTimeout();
    }
    if (present) {
      loop.adopt(link, arrive);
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
    if (inside != null && waiting.isEmpty() && inside.loop.isCurrent()) {
      return inside;
    }
    if (inside != null && waiting.isEmpty()) {
      inside.loop.execute(this::deliverWaiting);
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
            join(running, running.driver.join(link, account, placement.entrant()));
          }
        });
    deliverWaiting();
  }

  private void join(RunningRoom running, Connection connection) {
    if (!running.driver.has(connection)) {
      handshakes.countRefusal("seat");
      return;
    }

    running.sessions.add(this);
    running.payer.entered(network);
    running.game.meters().clients.incrementAndGet();
    offer(handshakes.fallbacksOf(running.name));
    settleIn(
        new Inside(
            running.loop,
            messages -> running.run(() -> deliver(running, connection, messages)),
            () -> leave(running, connection)));
  }

  private synchronized void settleIn(Inside place) {
    inside = place;
    if (ended) {
      place.loop.execute(this::leave);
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
      target.deliver.accept(messages);
    }
  }

  private void deliver(RunningRoom room, Connection connection, List<byte[]> messages) {
    for (byte[] message : messages) {
      // What a spectator sends is never stored.
      room.payer.sent(network, spectator ? 0 : message.length);
      room.driver.receive(connection, message);
    }
  }

  private void leave() {
    Inside left;
    synchronized (this) {
      left = inside;
    }
    // Only now, since a loop that is behind holds the messages of clients who have gone.
    account.close();
    if (left != null) {
      left.leave.run();
    }
  }

  private void leave(RunningRoom room, Connection connection) {
    if (room.sessions.remove(this)) {
      room.game.meters().clients.decrementAndGet();
      room.run(() -> room.driver.closed(connection));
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
