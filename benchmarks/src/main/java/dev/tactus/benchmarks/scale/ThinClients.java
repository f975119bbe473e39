package dev.tactus.benchmarks.scale;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tactus.benchmarks.arena.rules.Turn;
import dev.tactus.benchmarks.arena.rules.TurnCodec;
import dev.tactus.core.Seating;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.jvm.Transport;
import dev.tactus.jvm.internal.Network;
import dev.tactus.jvm.internal.Socket;
import io.netty.channel.EventLoop;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/**
 * A process of clients that join, ping and turn as real ones do, but run no rules. Thousands of
 * simulations would leave the server no CPU to be measured on.
 */
final class ThinClients {
  private static final byte CLOSED = (byte) 0x80;

  /** Linux queues 4,096 connections for a port, and these clients never try again. */
  private static final int WAVE = 3_000;

  private static final Turn[] TURNS = Turn.values();

  private ThinClients() {}

  /**
   * Takes an address, a game's name, its fingerprint, a count, and whether they only watch. Prints
   * a line when all have joined and, after reading one, how many have been lost.
   */
  public static void main(String[] arguments) throws IOException {
    List<Member> members =
        Stream.generate(
                () ->
                    new Member(
                        arguments[1],
                        Long.parseLong(arguments[2]),
                        Boolean.parseBoolean(arguments[4])))
            .limit(Integer.parseInt(arguments[3]))
            .toList();
    for (int first = 0; first < members.size(); first += WAVE) {
      List<Member> wave = members.subList(first, Math.min(members.size(), first + WAVE));
      wave.forEach(member -> member.socket.connect(arguments[0]));
      wave.forEach(member -> member.joined.join());
    }
    System.out.println(members.size() + " have joined");
    members.forEach(Member::play);
    var unused = new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine();
    System.out.println(members.stream().filter(member -> member.lost).count());
  }

  private static final class Member implements Socket.Events {
    private final EventLoop loop = Network.nextLoop();
    private final Socket socket = new Socket(loop, Transport.WEBSOCKET, this);
    private final CompletableFuture<Void> joined = new CompletableFuture<>();
    private final ClientMessage.Hello hello;
    private volatile boolean lost;
    private int submitted;

    Member(String game, long fingerprint, boolean spectator) {
      String secret = UUID.randomUUID().toString();
      hello =
          new ClientMessage.Hello(
              game,
              fingerprint,
              Seating.joinOrCreate("main"),
              new byte[0],
              "",
              secret,
              "",
              "",
              spectator,
              false);
    }

    void play() {
      if (!hello.spectator()) {
        repeat(200, this::turn);
      }
    }

    private void turn() {
      byte[] turn =
          TurnCodec.INSTANCE.toBytes(TURNS[ThreadLocalRandom.current().nextInt(TURNS.length)]);
      socket.send(new Submit(++submitted, Submit.Kind.INPUT, 0, turn).toBytes());
    }

    private void repeat(int millis, Runnable task) {
      long first = ThreadLocalRandom.current().nextInt(millis);
      var unused = loop.scheduleAtFixedRate(task, first, millis, MILLISECONDS);
    }

    @Override
    public void opened(Socket opened) {
      socket.send(hello.toBytes());
    }

    @Override
    public void arrived(int bytes) {}

    @Override
    public void received(Socket from, byte[] message) {
      if (message[0] == CLOSED) {
        lost(from, ServerMessage.read(message).toString());
      } else if (ServerMessage.Welcome.begins(message) && joined.complete(null)) {
        repeat(1_000, () -> socket.send(new ClientMessage.Ping(0, 0, 0).toBytes()));
      }
    }

    @Override
    public void lost(Socket from, String cause) {
      lost = true;
      joined.completeExceptionally(new IOException(cause));
    }
  }
}
