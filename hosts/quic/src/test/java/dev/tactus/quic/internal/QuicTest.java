package dev.tactus.quic.internal;

import static dev.tactus.server.fixture.Patience.until;
import static dev.tactus.server.fixture.TallyEngine.GAME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.client.JoinOptions;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.DatagramCopies;
import dev.tactus.core.spi.wire.DatagramPath;
import dev.tactus.core.spi.wire.ServerMessage.DatagramOffer;
import dev.tactus.jvm.TactusClient;
import dev.tactus.jvm.Transport;
import dev.tactus.jvm.internal.Network;
import dev.tactus.server.fixture.Dialer;
import dev.tactus.server.fixture.Host;
import dev.tactus.server.fixture.Peer;
import dev.tactus.server.fixture.RelayContract;
import dev.tactus.server.fixture.Tally;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The built-in server and the JVM client, over real sockets. */
class QuicTest {
  private static final JoinOptions IN_ROOM = JoinOptions.defaults().withRoom("room");
  private static final int QUIET_MILLIS = 300;

  private final Host host = Host.onNetty(config -> {});
  private final InetSocketAddress port = portOf(host);

  @AfterEach
  void stop() {
    host.close();
  }

  private static InetSocketAddress portOf(Host host) {
    return new InetSocketAddress(
        InetAddress.getLoopbackAddress(), URI.create(host.address()).getPort());
  }

  private static void sendNotes(TactusClient<Tally, Tally.Note> client, int from, int to) {
    IntStream.range(from, to).forEach(number -> client.send(new Tally.Note(number)));
    until("every outcome", () -> client.status().pending() == 0);
    assertThat(client.confirmedState().notes).isEqualTo(IntStream.range(0, to).boxed().toList());
  }

  @Test
  void everyInputLandsOnceWhileUdpIsBlockedThenOpenThenCut() throws IOException {
    try (var link = new Forwarder(port)) {
      link.udpCut = true;
      try (var client = TactusClient.connect(GAME, link.address(), IN_ROOM, Transport.QUIC)) {
        until("a first packet", () -> !link.datagramsUp.isEmpty());
        sendNotes(client, 0, 10);
        assertThat(client.status().datagrams()).isFalse();

        link.udpCut = false;
        until("datagrams", () -> client.status().datagrams());
        sendNotes(client, 10, 20);

        link.udpCut = true;
        sendNotes(client, 20, 30);
        assertThat(client.confirmedState().aways).isZero();
      }
    }
  }

  @Test
  void aRelayedClientGetsDatagramsFromTheNodeThatHasItsSocket() {
    try (Host entry = RelayContract.relayed(Host::onNetty, config -> {});
        var client = TactusClient.connect(GAME, entry.address(), IN_ROOM, Transport.QUIC)) {
      until("datagrams", () -> client.status().datagrams());
      sendNotes(client, 0, 10);
    }
  }

  @Test
  void aRelayedClientPlaysOnWhileItsUdpReachesNoNodeAndThenTheWrongOne() throws IOException {
    try (Host entry = RelayContract.relayed(Host::onNetty, config -> {});
        Peer ofTheWrongNode = joinedPeer();
        var link = new Forwarder(portOf(entry), port)) {
      link.udpCut = true;
      try (var client = TactusClient.connect(GAME, link.address(), IN_ROOM, Transport.QUIC)) {
        until("a first packet", () -> !link.datagramsUp.isEmpty());
        sendNotes(client, 0, 10);

        // A node answers only while a ticket of its own is out.
        offerTo(ofTheWrongNode);
        link.udpCut = false;
        until("a retry and a handshake", () -> link.datagramsDown.get() > 1);
        sendNotes(client, 10, 20);

        assertThat(client.status().datagrams()).isFalse();
        assertThat(client.confirmedState().aways).isZero();
      }
    }
  }

  @Test
  void aDatagramAloneCarriesAnInputAndDrawsOnTheMemoryBudget() {
    try (Peer peer = joinedPeer()) {
      DatagramOffer offer = offerTo(peer);
      long heldBefore = host.heldBytes();
      var received = new ConcurrentLinkedQueue<byte[]>();
      DatagramPath path = dial(offer, received);
      until("the server's first datagram", () -> !received.isEmpty());
      assertThat(host.heldBytes()).isGreaterThan(heldBefore + 100_000);

      DatagramCopies copies = DatagramCopies.atClient();
      // The hello and the request for datagrams went by the stream.
      copies.sent(new byte[0], 0);
      copies.sent(new byte[0], 0);
      copies.open(0);
      copies.sent(new ClientMessage.Leave().toBytes(), 0);
      path.send(copies.poll(0));

      until("the leave", () -> host.state("room").leaves == 1);
      until("the memory", () -> host.heldBytes() < heldBefore + 100_000);
      path.close();
    }
  }

  @Test
  void onlyAFreshTicketAndTheRightCertificateOpenASession() throws InterruptedException {
    try (Peer peer = joinedPeer();
        Peer other = joinedPeer();
        Peer last = joinedPeer()) {
      DatagramOffer used = offerTo(peer);
      DatagramOffer unused = offerTo(other);
      var admitted = new ConcurrentLinkedQueue<byte[]>();
      var refused = new ConcurrentLinkedQueue<byte[]>();
      List<DatagramPath> paths = new ArrayList<>(List.of(dial(used, admitted)));
      until("the first session", () -> admitted.poll() != null);

      paths.add(dial(used, refused));
      paths.add(dial(new DatagramOffer("guess", used.certificateHash()), refused));
      paths.add(dial(new DatagramOffer(unused.ticket(), new byte[32]), refused));
      var later = new ConcurrentLinkedQueue<byte[]>();
      paths.add(dial(offerTo(last), later));
      until("a session that was dialled after them", () -> !later.isEmpty());
      Thread.sleep(QUIET_MILLIS);

      assertThat(refused).isEmpty();
      paths.forEach(DatagramPath::close);
    }
  }

  @Test
  void aClientThatHasNotJoinedGetsNoTicket() {
    try (Peer stranger = Dialer.WEB_SOCKET.open(host.address(), Map.of())) {
      stranger.send(new ClientMessage.AskForDatagrams().toBytes());
      stranger.join("room");
      try (Peer member = joinedPeer()) {
        offerTo(member);
      }

      assertThat(stranger.messages()).noneMatch(DatagramOffer.class::isInstance);
    }
  }

  @Test
  void thePortAnswersWithFewerBytesThanItGot() throws IOException {
    byte[] first;
    try (var link = new Forwarder(port)) {
      link.udpCut = true;
      try (var client = TactusClient.connect(GAME, link.address(), IN_ROOM, Transport.QUIC)) {
        until("a first packet", () -> !link.datagramsUp.isEmpty());
        first = link.datagramsUp.remove();
        assertThat(bytesAnswered(first)).isBetween(1, first.length / 4);
        assertThat(client.status().datagrams()).isFalse();
      }
    }
    byte[] otherVersion = first.clone();
    otherVersion[1] = 0x1A;

    assertThat(bytesAnswered(Arrays.copyOf(first, 60), otherVersion, new byte[40], new byte[1]))
        .isZero();
  }

  @Test
  void aCertificateIsOneThatBrowsersTakeByItsHash() {
    Instant now = Instant.now();
    X509Certificate certificate = ShortCertificate.selfSigned(now).getSelfSignedCertificate();

    assertThat(certificate.getNonCriticalExtensionOIDs()).isNotEmpty();
    assertThat(certificate.getNotAfter().toInstant())
        .isAfter(ShortCertificate.make(now).renewAt())
        .isBefore(certificate.getNotBefore().toInstant().plus(Duration.ofDays(14)));
  }

  private int bytesAnswered(byte[]... packets) throws IOException {
    int bytes = 0;
    try (var socket = new DatagramSocket(0, port.getAddress())) {
      socket.setSoTimeout(2 * QUIET_MILLIS);
      for (byte[] packet : packets) {
        socket.send(new DatagramPacket(packet, packet.length, port));
      }
      for (int answers = 0; answers < 100; answers++) {
        var answer = new DatagramPacket(new byte[2_048], 2_048);
        socket.receive(answer);
        bytes += answer.getLength();
      }
      return bytes;
    } catch (SocketTimeoutException noMore) {
      return bytes;
    }
  }

  private Peer joinedPeer() {
    return Dialer.WEB_SOCKET.open(host.address(), Map.of()).join("room");
  }

  private static DatagramOffer offerTo(Peer peer) {
    peer.send(new ClientMessage.AskForDatagrams().toBytes());
    return peer.await(DatagramOffer.class);
  }

  private DatagramPath dial(DatagramOffer offer, Queue<byte[]> received) {
    return new QuicDialer().dial(Network.nextLoop(), port, offer, received::add);
  }
}
