package dev.tactus.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.server.fixture.Dialer;
import dev.tactus.server.fixture.Jvm;
import dev.tactus.server.fixture.TallyEngine;
import dev.tactus.store.RoomStore;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DefaultStoreTest {
  @TempDir Path folder;

  /** Serves on the port that it is given, with no store. */
  static final class Embedding {
    public static void main(String[] args) {
      TactusServer server =
          TactusServer.create(it -> it.game(TallyEngine.GAME).port(Integer.parseInt(args[0])));
      System.out.println("At " + server.start().address() + " now");
    }
  }

  private Jvm start(int port) throws IOException {
    return Jvm.start(folder, List.of("-XX:TieredStopAtLevel=1"), Embedding.class, "" + port);
  }

  @Test
  void aServerWithNoStoreKeepsItsRoomsThroughACrash() throws IOException {
    int port;
    try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    try (Jvm server = start(port)) {
      Dialer.WEB_SOCKET.open(server.awaitOutput("At (.*) now"), Map.of()).join("kept");
    }

    try (RoomStore store = RoomStore.inFolder(folder.resolve("tactus-data"))) {
      assertThat(store.history().join()).extracting(it -> it.name().name()).containsExactly("kept");
    }
  }

  @Test
  void aServerOnAPortOfChanceMakesNoFolder() throws IOException {
    try (Jvm server = start(0)) {
      server.awaitOutput("At (.*) now");
    }

    assertThat(folder.resolve("tactus-data")).doesNotExist();
  }
}
