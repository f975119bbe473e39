package dev.tactus.room.internal;

import dev.tactus.core.spi.wire.Packet;
import dev.tactus.core.spi.wire.Parts;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.room.spi.Connection;
import dev.tactus.room.spi.Order;
import dev.tactus.room.spi.RoomHost;
import dev.tactus.room.spi.log.RoomWrite;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a room asks its driver to do, in the order given. */
public sealed interface Outgoing {
  record Write(RoomWrite write) implements Outgoing {}

  record Send(List<Connection> to, List<Packet> packets) implements Outgoing {
    static Send of(Visitor to, ServerMessage message) {
      return new Send(List.of(to.connection), Parts.packets(message.toBytes()));
    }
  }

  /** Tells a client why, and closes its link. */
  record End(Connection connection, Closed why) implements Outgoing {}

  record Settle(Order.Receipt receipt, @Nullable Closed failure) implements Outgoing {}

  /** Long work for another thread. It gives what to do with its result, in a turn of the room. */
  record Offload(Supplier<Runnable> work) implements Outgoing {}

  /** News for the host's log, meters and listings. */
  record Report(Consumer<RoomHost> tell) implements Outgoing {
    static final Report CHANGED = new Report(RoomHost::changed);

    static Report problem(String what, Throwable cause) {
      return new Report(host -> host.problem(what, cause));
    }
  }
}
