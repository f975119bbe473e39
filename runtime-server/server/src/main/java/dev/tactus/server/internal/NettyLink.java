package dev.tactus.server.internal;

import dev.tactus.core.spi.wire.Packet;
import dev.tactus.http.spi.GuardedLink;
import dev.tactus.http.spi.Site;
import dev.tactus.lobby.Caller;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.lobby.spi.MovableLink;
import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;

/** One player's WebSocket. Its state belongs to whichever event loop its channel is on. */
final class NettyLink extends GuardedLink implements MovableLink {
  final LinkShortcut shortcut;

  private final Channel channel;
  private final Map<EventLoop, LoopLinks> loops;
  private final UnaryOperator<byte[]> framing;
  private final SendQueue outbox;
  private LoopLinks loop;

  NettyLink(
      Site site,
      Caller peer,
      Channel channel,
      Map<EventLoop, LoopLinks> loops,
      DatagramTickets tickets,
      UnaryOperator<byte[]> framing) {
    super(site, peer);
    this.channel = channel;
    this.loops = loops;
    this.framing = framing;
    outbox = new SendQueue(channel);
    shortcut = new LinkShortcut(this, tickets, site.limits());
    loop = Objects.requireNonNull(loops.get(channel.eventLoop()));
    loop.add(this);
    // Deferred, so that a failed send never calls back into the room that is sending.
    channel.closeFuture().addListener(closed -> later(this::leave));
  }

  private void leave() {
    loop.remove(this);
    shortcut.close();
    ended();
  }

  @Override
  public void send(Packet packet) {
    byte[] frame = packet.encoded(framing);
    if (channel.eventLoop().inEventLoop()) {
      send(packet.bytes(), frame);
    } else {
      later(() -> send(packet.bytes(), frame));
    }
  }

  private void send(byte[] message, byte[] frame) {
    if (isOpen()) {
      enqueue(frame);
      shortcut.sent(message);
    }
  }

  /** Returns whether its loop could afford what datagrams cost. */
  boolean hasTimeToSpare() {
    return loop.hasTimeToSpare();
  }

  private void enqueue(byte[] frame) {
    if (!isOpen() || !outbox.add(frame)) {
      return;
    }
    if (isFromNode()) {
      // It is gathered already, and the other node has yet to send it to each of its clients.
      loop.flush(outbox);
    } else {
      loop.flushSoon(outbox);
    }
  }

  @Override
  public long unsentBytes() {
    return outbox.unsentBytes();
  }

  @Override
  public long heldNanos() {
    return ReadPacing.heldNanos();
  }

  @Override
  protected void ping() {
    enqueue(Frames.ping());
  }

  /** Answers a ping, unless the client is not reading what it has already been sent. */
  void pong(byte[] payload) {
    if (unsentBytes() < Budget.PREPAID_BYTES / 2) {
      enqueue(Frames.pong(payload));
    }
  }

  @Override
  public void close() {
    later(this::sayGoodbye);
  }

  @Override
  protected void sendGoodbye(int closeCode, String reason) {
    enqueue(Frames.close(closeCode, reason));
  }

  @Override
  protected void hangUp() {
    loop.flush(outbox);
    Channels.close(channel);
  }

  @Override
  public void moveTo(ScheduledExecutorService executor, Runnable then) {
    var target = (EventLoop) executor;
    later(
        () -> {
          if (target.inEventLoop() || !channel.isActive()) {
            target.execute(then);
          } else {
            channel.deregister().addListener(left -> register(target, then));
          }
        });
  }

  private void register(EventLoop target, Runnable then) {
    loop.flush(outbox);
    loop.remove(this);
    loop = Objects.requireNonNull(loops.get(target));
    Runnable arrived =
        () -> {
          if (channel.isOpen()) {
            loop.add(this);
          }
          then.run();
        };
    target.register(channel).addListener(registered -> target.execute(arrived));
  }

  /** Runs a task on the channel's loop, following the channel if it moves in the meantime. */
  void later(Runnable task) {
    EventLoop current = channel.eventLoop();
    if (!current.isShutdown()) {
      current.execute(
          () -> {
            if (channel.eventLoop().inEventLoop()) {
              task.run();
            } else {
              later(task);
            }
          });
    }
  }

  void after(long nanos, Runnable task) {
    if (!channel.eventLoop().isShuttingDown()) {
      var unused = channel.eventLoop().schedule(() -> later(task), nanos, TimeUnit.NANOSECONDS);
    }
  }
}
