package dev.tactus.simulator.internal;

import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.DatagramCopies;
import dev.tactus.core.spi.wire.Link;
import dev.tactus.core.spi.wire.Packet;
import dev.tactus.core.spi.wire.ServerMessage.DatagramOffer;
import dev.tactus.room.spi.Connection;
import org.jspecify.annotations.Nullable;

/** One connection between a simulated client and a simulated node. */
final class Wire implements Link {
  /** A real transport closes a link that has been silent for about this long. */
  private static final double HEARTBEAT_TIMEOUT_MILLIS = 30_000;

  final SimNode<?, ?> node;
  final Pipe up;
  final Pipe down;
  @Nullable Connection connection;

  private final World<?, ?> world;
  private final SimClient<?, ?> client;
  private final DatagramCopies copies = DatagramCopies.atServer();
  private final LossyPipe datagramsUp;
  private final LossyPipe datagramsDown;
  private final Scheduler.Alarm repeats;
  private boolean datagramsOpen;
  private boolean serverOpen = true;
  private boolean clientOpen = true;
  private boolean severed;
  private long unsentBytes;

  Wire(World<?, ?> world, SimClient<?, ?> client, SimNode<?, ?> node) {
    this.world = world;
    this.client = client;
    this.node = node;
    up = new Pipe(world.time, client::streamMillis);
    down = new Pipe(world.time, client::streamMillis);
    datagramsUp = new LossyPipe(world, client, () -> !datagramsOpen || severed || up.isHeld());
    datagramsDown = new LossyPipe(world, client, () -> !datagramsOpen || severed || down.isHeld());
    repeats = world.time.new Alarm(() -> node.run(this::sendDatagramDown));
  }

  void open() {
    up.send(() -> node.accept(this, () -> toClient(client::opened), () -> toClient(client::lost)));
  }

  boolean isSound() {
    return serverOpen && !severed && !up.isHeld() && !down.isHeld();
  }

  void sendUp(byte[] message) {
    requireFits(message);
    if (!severed) {
      up.send(
          () ->
              node.run(
                  () -> {
                    if (copies.streamed()) {
                      deliverUp(message);
                    }
                  }));
    }
  }

  private void deliverUp(byte[] message) {
    if (serverOpen) {
      world.trace(message);
      node.receive(this, message);
      if (ClientMessage.AskForDatagrams.is(message)) {
        send(new Packet(new DatagramOffer("", new byte[0]).toBytes()));
      }
    }
  }

  void openDatagrams() {
    datagramsOpen = true;
    up.send(
        () ->
            node.run(
                () -> {
                  copies.open(nowMillis());
                  awaitRepeat();
                }));
  }

  void closeDatagrams() {
    datagramsOpen = false;
    up.send(copies::close);
  }

  void sendDatagramUp(byte[] datagram) {
    datagramsUp.send(
        () ->
            node.run(
                () -> {
                  copies.receive(datagram, nowMillis()).forEach(this::deliverUp);
                  awaitRepeat();
                }));
  }

  private void sendDatagramDown() {
    byte[] datagram = serverOpen ? copies.poll(nowMillis()) : null;
    if (datagram != null) {
      datagramsDown.send(
          () -> ifClientOpen(() -> client.drive(machine -> machine.receivedDatagram(datagram))));
    }
    awaitRepeat();
  }

  private void awaitRepeat() {
    if (serverOpen && copies.deadlineMillis() != DatagramCopies.NEVER) {
      repeats.setBy(Scheduler.nanos(copies.deadlineMillis()) + 2);
    }
  }

  private double nowMillis() {
    return (double) world.time.nowNanos() / Scheduler.NANOS_PER_MILLI;
  }

  @Override
  public void send(Packet packet) {
    byte[] message = packet.bytes();
    requireFits(message);
    if (FrameCodec.isFrame(message)) {
      node.sabotage.reached(Sabotage.Place.SEND);
      if (!world.store.covers(message)) {
        world.troubles.add(new Violation("An event of the server was sent before it was stored"));
      }
    }
    if (serverOpen && !severed) {
      copies.sent(message, nowMillis());
      awaitRepeat();
      unsentBytes += message.length;
      down.send(
          () -> {
            unsentBytes -= message.length;
            if (clientOpen) {
              world.trace(message);
              client.received(message);
            }
          });
    }
  }

  @Override
  public long unsentBytes() {
    return unsentBytes;
  }

  @Override
  public void close() {
    if (serverOpen) {
      serverOpen = false;
      toClient(client::lost);
      world.time.afterMillis(0, this::tellNode);
    }
  }

  void holdUntil(long nanos) {
    up.holdUntil(nanos);
    down.holdUntil(nanos);
    if (nanos - world.time.nowNanos() > Scheduler.nanos(HEARTBEAT_TIMEOUT_MILLIS)) {
      world.time.afterMillis(HEARTBEAT_TIMEOUT_MILLIS, this::close);
    }
  }

  void closeFromClient() {
    clientOpen = false;
    if (!severed) {
      up.send(this::tellNode);
    }
  }

  /** Loses all that is on its way. Each end notices after its own delay. */
  void cut(double clientNoticesMillis, double serverNoticesMillis) {
    severed = true;
    up.drop();
    down.drop();
    world.time.afterMillis(clientNoticesMillis, () -> ifClientOpen(client::lost));
    world.time.afterMillis(serverNoticesMillis, this::tellNode);
  }

  private void tellNode() {
    node.run(
        () -> {
          serverOpen = false;
          node.closed(this);
        });
  }

  private void toClient(Runnable news) {
    if (!severed) {
      down.send(() -> ifClientOpen(news));
    }
  }

  private void ifClientOpen(Runnable news) {
    if (clientOpen) {
      news.run();
    }
  }

  private static void requireFits(byte[] message) {
    if (message.length > MAX_MESSAGE_BYTES) {
      throw new Violation("A message of " + message.length + " bytes fits no transport");
    }
  }
}
