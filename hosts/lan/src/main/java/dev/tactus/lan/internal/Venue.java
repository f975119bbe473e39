package dev.tactus.lan.internal;

import dev.tactus.lobby.NewRoom;
import dev.tactus.lobby.spi.Node;
import dev.tactus.lobby.spi.Portable;
import dev.tactus.room.HostedGame;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.server.TactusServer;
import dev.tactus.store.RoomName;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.jspecify.annotations.Nullable;

/** The server that every desktop keeps running, so that it can host at a moment's notice. */
final class Venue implements AutoCloseable {
  final RoomName room;
  final LanStore store;
  private final TactusServer server;

  Venue(InetAddress address, HostedGame<?, ?> game, String title) {
    room = new RoomName(game.game().name(), title);
    String host = address.getHostAddress();
    int port = freePort(address);
    store = new LanStore(room);
    server =
        TactusServer.create(
                config ->
                    config
                        .game(game)
                        .host(host)
                        .port(port)
                        .threads(1)
                        .store(store)
                        .advertise(Peer.uri(host, port).toString()))
            .start();
  }

  int port() {
    return server.port();
  }

  Portable create(@Nullable Object options) {
    store.hostHere();
    server.lobby().create(new NewRoom(room.game(), room.name(), options)).join();
    return load();
  }

  Portable resume(RoomImage image) {
    store.install(image);
    store.hostHere();
    return load();
  }

  boolean isRunning() {
    return server.lobby().room(room.game(), room.name()).isPresent();
  }

  @Override
  public void close() {
    server.close();
    store.close();
  }

  private Portable load() {
    return ((Node) server.lobby()).load(room.game(), room.name()).join();
  }

  /** The advertised address holds the port, so it must be known before the server starts. */
  private static int freePort(InetAddress address) {
    try (var probe = new ServerSocket(0, 1, address)) {
      return probe.getLocalPort();
    } catch (IOException failure) {
      throw new UncheckedIOException("Cannot listen on " + address.getHostAddress(), failure);
    }
  }
}
