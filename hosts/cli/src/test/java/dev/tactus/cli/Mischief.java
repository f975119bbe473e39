package dev.tactus.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.server.fixture.Dialer;
import dev.tactus.server.fixture.Peer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Random;

/** Clients that misbehave towards the test's own server, in the rooms of honest ones. */
final class Mischief {
  private static final int MOST_OPEN = 200;
  private static final byte[] PING = new ClientMessage.Ping(0, 0, 0).toBytes();

  private final String address;
  private final int rooms;
  private final Random random = new Random(1);
  private final ArrayDeque<AutoCloseable> open = new ArrayDeque<>();
  private final ArrayDeque<Peer> stalled = new ArrayDeque<>();
  private int rounds;

  Mischief(String address, int rooms) {
    this.address = address;
    this.rooms = rooms;
  }

  int rounds() {
    return rounds;
  }

  /** Opens one connection of each kind, and closes the oldest. */
  void round() throws Exception {
    rounds++;
    floodWithPings();
    floodWithInputs();
    stall();
    entered().send(garbage());
    peer().sendText("42" + "[".repeat(random.nextInt(100_000)));
    socket().getOutputStream().write(garbage());
    socket().getOutputStream().write("GET /tally/ HTTP/1.1\r\nHost: loc".getBytes(US_ASCII));
    while (open.size() > MOST_OPEN) {
      open.remove().close();
    }
  }

  private void floodWithPings() {
    Peer peer = entered();
    for (int sent = 0; sent < 6000; sent++) {
      peer.send(PING);
    }
  }

  private void floodWithInputs() {
    Peer peer = entered();
    for (int number = 1; number <= 2000; number++) {
      peer.send(new Submit(number, Submit.Kind.INPUT, 0, new byte[] {2}).toBytes());
    }
  }

  private void stall() {
    Peer peer = entered();
    peer.stopReading();
    stalled.add(peer);
    stalled.removeIf(Peer::hasEnded);
    stalled.forEach(each -> each.send(PING));
  }

  private byte[] garbage() {
    byte[] bytes = new byte[random.nextInt(60_000)];
    random.nextBytes(bytes);
    return bytes;
  }

  private Peer entered() {
    Peer peer = peer();
    peer.send(Peer.hello("soak-" + (1 + random.nextInt(rooms))));
    return peer;
  }

  private Peer peer() {
    Peer peer =
        (random.nextBoolean() ? Dialer.WEB_SOCKET : Dialer.SOCKET_IO).open(address, Map.of());
    open.add(peer);
    return peer;
  }

  private Socket socket() throws IOException {
    var socket = new Socket(InetAddress.getLoopbackAddress(), URI.create(address).getPort());
    open.add(socket);
    return socket;
  }

  void stop() throws Exception {
    while (!open.isEmpty()) {
      open.remove().close();
    }
  }
}
