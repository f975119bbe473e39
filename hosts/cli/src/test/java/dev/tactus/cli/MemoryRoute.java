package dev.tactus.cli;

import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.Protocol;
import dev.tactus.server.fixture.Hoard;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The ways in which a client can make a server hold memory, each as far as its limit allows. */
enum MemoryRoute {
  IDLE_SOCKETS((client, number) -> {}),
  UNFINISHED_REQUESTS((client, number) -> client.write("GET / HTTP/1.1\r\n" + Loads.HEADERS)),
  MANY_HEADERS((client, number) -> client.upgrade(Loads.HEADERS)),
  UNFINISHED_FRAMES((client, number) -> client.upgrade("").frame(0x82, new byte[65_535], 1)),
  FRAGMENTS(
      (client, number) -> {
        client.upgrade("").frame(0x02, new byte[1], 0);
        IntStream.range(0, 200).forEach(count -> client.frame(0x00, new byte[1], 0));
      }),
  LONG_HELLOS((client, number) -> client.upgrade("").hello("heavy-hall", 0, Loads.TOKEN, true)),
  QUEUED_INPUTS(
      (client, number) ->
          client.play("heavy-queue-" + number / 4, () -> client.submit(Loads.BOAST, 15))),
  DESYNC_EVIDENCE(
      (client, number) ->
          client.play(
              "heavy-desync-" + number % 300,
              () -> {
                client.send(new ClientMessage.Desync(0, 1, Protocol.MAX_EVIDENCE_BYTES));
                var part = new ClientMessage.Evidence(new byte[Protocol.PART_BYTES]);
                IntStream.range(0, 7).forEach(count -> client.send(part));
              })),
  UNREAD_SNAPSHOTS(
      (client, number) -> client.neverRead().upgrade("").hello("heavy-large", 4 << 20, "", true)),
  UNREAD_DOWNLOADS(
      (client, number) -> client.neverRead().get("/api/replay?game=hoard&room=heavy-large", "")),
  UNREAD_RESPONSES((client, number) -> client.neverRead().get("/api/rooms", Loads.HEADERS)),
  LARGE_ROOMS(
      (client, number) ->
          client.upgrade("").hello("heavy-" + number % 300, (1 + number % 5) << 20, "", false)),
  GROWING_ROOMS(
      (client, number) ->
          client.play("heavy-pile-" + number % 300, () -> client.submit(new Hoard.Pile(500), 200))),
  HELD_SEATS((client, number) -> client.play("heavy-seats-" + number / 60, client::close)),
  MANY_ROOMS((client, number) -> client.play("heavy-room-" + number, client::close));

  /** What the client with a number does once it has connected. */
  private interface Use {
    void begin(BareClient client, int number);
  }

  private static final class Loads {
    static final String HEADERS =
        IntStream.range(0, 1800).mapToObj("%x:\r\n"::formatted).collect(Collectors.joining());
    static final String TOKEN = "t".repeat(60_000);
    static final Hoard.Move BOAST = new Hoard.Boast("b".repeat(16_000));
  }

  @SuppressWarnings("ImmutableEnumChecker") // No use has state.
  private final Use use;

  MemoryRoute(Use use) {
    this.use = use;
  }

  /** Returns whether the limits on joins and new rooms may end it short of the address's share. */
  boolean isBoundByRate() {
    return this == HELD_SEATS || this == MANY_ROOMS;
  }

  void begin(BareClient client, int number) {
    use.begin(client, number);
  }
}
