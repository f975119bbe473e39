package dev.tactus.quic.internal;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketAddress;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Passes TCP and one client's UDP from a port on loopback to a server's. */
final class Forwarder implements AutoCloseable {
  volatile boolean udpCut;
  final Queue<byte[]> datagramsUp = new ConcurrentLinkedQueue<>();

  final AtomicInteger datagramsDown = new AtomicInteger();

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final ServerSocket tcp = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  private final DatagramSocket udp = new DatagramSocket(tcp.getLocalSocketAddress());

  Forwarder(InetSocketAddress server) throws IOException {
    this(server, server);
  }

  /** Passes UDP to {@code server}, and TCP to a server that may be another. */
  Forwarder(InetSocketAddress tcpServer, InetSocketAddress server) throws IOException {
    inBackground(
        () -> {
          try (Socket client = tcp.accept();
              var onward = new Socket(tcpServer.getAddress(), tcpServer.getPort())) {
            inBackground(() -> onward.getInputStream().transferTo(client.getOutputStream()));
            return client.getInputStream().transferTo(onward.getOutputStream());
          }
        });
    inBackground(
        () -> {
          SocketAddress client = server;
          while (!udp.isClosed()) {
            var packet = new DatagramPacket(new byte[2_048], 2_048);
            udp.receive(packet);
            boolean up = !packet.getSocketAddress().equals(server);
            if (up) {
              client = packet.getSocketAddress();
              datagramsUp.add(Arrays.copyOf(packet.getData(), packet.getLength()));
            } else {
              datagramsDown.incrementAndGet();
            }
            if (!udpCut) {
              packet.setSocketAddress(up ? server : client);
              udp.send(packet);
            }
          }
          return client;
        });
  }

  /** A task ends by throwing, when its socket closes. */
  private void inBackground(Callable<?> task) {
    var unused = threads.submit(task);
  }

  String address() {
    return "http://127.0.0.1:" + tcp.getLocalPort();
  }

  @Override
  public void close() throws IOException {
    threads.shutdown();
    udp.close();
    tcp.close();
  }
}
