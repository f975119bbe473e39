package dev.tactus.store;

import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.store.contract.Owner;
import dev.tactus.store.orchard.Harvest;
import dev.tactus.store.orchard.Orchard;
import dev.tactus.store.spi.NodeStore;
import dev.tactus.store.spi.ReplayExport;
import dev.tactus.store.spi.StoredLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a database and a replay in today's format into a new folder, to be checked in. */
final class FormatFixtures {
  private FormatFixtures() {}

  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectory(Path.of(args[0]));
    var closed = Harvest.of(100, "closed", false).send(0, Orchard.Move.FINISH).run(5);
    closed.submit(0, Submit.Kind.REMATCH, new byte[0]).submit(1, Submit.Kind.REMATCH, new byte[0]);
    closed.run(40).stop();
    Files.write(folder.resolve("orchard.tactus"), ReplayExport.of(closed.log()));
    try (var store = RoomStore.inFolder(folder)) {
      NodeStore.of(store).putBlob("orchard/module", new byte[] {1, 2, 3}).join();
      put(store, "closed", closed.log()).closeRoom();
      put(store, "saved", Harvest.of(12, "saved", false).stop().log());
    }
    // Opened again, so that some rooms are in segments and one is still in the journal.
    try (var store = RoomStore.inFolder(folder)) {
      put(store, "crashed", Harvest.of(100, "crashed", false).log());
    }
    Files.delete(folder.resolve("server.lock"));
  }

  private static Owner put(RoomStore store, String name, StoredLog log) {
    var room = new Owner(store, name);
    log.writes().forEach(room.lease()::append);
    return room;
  }
}
