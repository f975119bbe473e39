package dev.tactus.benchmarks.load;

import com.sun.jna.LastErrorException;
import com.sun.jna.Library;
import com.sun.jna.Native;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Two network namespaces, whose every packet passes through this process and is delayed or lost. It
 * needs Linux, root and {@code ip}, but no netem, which many kernels lack.
 */
final class BadLink implements AutoCloseable {
  static final String SERVER_HOST = "10.77.0.1";

  private static final String PLAYERS_HOST = "10.77.0.2";
  private static final long ONE_WAY_MILLIS = 40;
  private static final int MAX_PACKET_BYTES = 1_500;
  private static final int READ_AND_WRITE = 2;
  private static final long TUNSETIFF = 0x400454CA;
  private static final short TUN_WITHOUT_PACKET_INFO = 0x1001;
  private static final int IPV4_PROTOCOL_AT = 9;
  private static final int IPV4_PORTS_AT = 20;

  /** What Java cannot do to a TUN device by itself. */
  interface Libc extends Library {
    int open(String path, int flags) throws LastErrorException;

    int ioctl(int file, long request, byte[] argument) throws LastErrorException;

    long read(int file, byte[] into, long length);

    long write(int file, byte[] from, long length);

    int close(int file);
  }

  final String serverSide = "tactus-s" + ProcessHandle.current().pid();
  final String playersSide = "tactus-p" + ProcessHandle.current().pid();

  private final Libc libc = Native.load("c", Libc.class);
  private final ScheduledExecutorService wire = Executors.newSingleThreadScheduledExecutor();
  private final Thread removal = new Thread(this::remove);
  private final double loss;
  private final int burst;

  /** Loses a share of each connection's packets each way, {@code burst} in a row. */
  BadLink(double loss, int burst) throws IOException {
    this.loss = loss;
    this.burst = burst;
    Runtime.getRuntime().addShutdownHook(removal);
    int server = device(serverSide, SERVER_HOST);
    int players = device(playersSide, PLAYERS_HOST);
    new Thread(() -> relay(server, players, new SplittableRandom(1))).start();
    new Thread(() -> relay(players, server, new SplittableRandom(2))).start();
  }

  private int device(String name, String host) throws IOException {
    int file = libc.open("/dev/net/tun", READ_AND_WRITE);
    ByteBuffer request = ByteBuffer.allocate(40).order(ByteOrder.nativeOrder());
    request.put(name.getBytes(StandardCharsets.US_ASCII)).putShort(16, TUN_WITHOUT_PACKET_INFO);
    libc.ioctl(file, TUNSETIFF, request.array());
    ip("netns add " + name);
    ip("link set " + name + " netns " + name);
    ip("-n " + name + " address add " + host + "/24 dev " + name);
    ip("-n " + name + " link set " + name + " txqueuelen 20000 up");
    ip("-n " + name + " link set lo up");
    return file;
  }

  /** Ends when its device is deleted. */
  private void relay(int from, int to, SplittableRandom random) {
    Map<Long, Integer> lossesLeft = new HashMap<>();
    byte[] buffer = new byte[MAX_PACKET_BYTES];
    for (long length; (length = libc.read(from, buffer, buffer.length)) > 0; ) {
      long flow =
          (long) ByteBuffer.wrap(buffer).getInt(IPV4_PORTS_AT) << 8
              | (buffer[IPV4_PROTOCOL_AT] & 0xFF);
      int left = lossesLeft.getOrDefault(flow, 0);
      left = left == 0 && random.nextDouble() < loss / burst ? burst : left;
      lossesLeft.put(flow, Math.max(0, left - 1));
      if (left == 0) {
        byte[] packet = Arrays.copyOf(buffer, (int) length);
        var unused =
            wire.schedule(
                () -> libc.write(to, packet, packet.length), ONE_WAY_MILLIS, TimeUnit.MILLISECONDS);
      }
    }
    libc.close(from);
  }

  private static void ip(String arguments) throws IOException {
    Process ip = new ProcessBuilder(("ip " + arguments).split(" ", -1)).inheritIO().start();
    if (ip.onExit().join().exitValue() != 0) {
      throw new IOException("ip " + arguments + " failed. A bad link needs root.");
    }
  }

  private void remove() {
    try {
      for (String name : List.of(serverSide, playersSide)) {
        ip("-n " + name + " link delete " + name);
        ip("netns delete " + name);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @Override
  public void close() {
    Runtime.getRuntime().removeShutdownHook(removal);
    remove();
    wire.shutdownNow();
  }
}
