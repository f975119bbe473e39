package dev.tactus.offline.internal;

import dev.tactus.client.internal.Client;
import dev.tactus.client.internal.Uplink;
import dev.tactus.core.internal.wire.ClientMessage;
import dev.tactus.core.internal.wire.Link;
import dev.tactus.core.internal.wire.Packet;
import dev.tactus.room.internal.Connection;
import dev.tactus.room.internal.Entrant;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One client's way to a {@link LocalRoom}. */
final class LocalUplink implements Uplink {
  private final LocalRoom<?, ?> local;
  private @Nullable Client<?, ?> client;
  private @Nullable Wire wire;
  private boolean reachable = true;

  LocalUplink(LocalRoom<?, ?> local) {
    this.local = local;
  }

  void serve(Client<?, ?> owner) {
    client = owner;
  }

  void setReachable(boolean canConnect) {
    reachable = canConnect;
    if (!reachable && wire != null) {
      wire.close();
    }
  }

  @Override
  public void connect(String address) {
    wire = new Wire();
    wire.tellClient(reachable ? Client::opened : Client::lost);
  }

  @Override
  public void send(byte[] message) {
    Wire open = wire;
    if (open != null) {
      local.later(() -> open.tellRoom(message));
    }
  }

  @Override
  public void disconnect() {
    if (wire != null) {
      wire.close();
      wire = null;
    }
  }

  /** One connection. A client may make another, as it would with a server. */
  private final class Wire implements Link {
    private @Nullable Connection connection;

    void tellRoom(byte[] message) {
      if (connection != null) {
        connection.receive(message, local.now());
      } else if (ClientMessage.read(message) instanceof ClientMessage.Hello hello) {
        var entrant =
            new Entrant(hello.name(), hello.secret(), null, hello.spectator(), hello.resuming());
        connection = local.room().join(this, entrant, local.now());
      }
    }

    void tellClient(Consumer<Client<?, ?>> news) {
      local.later(
          () -> {
            if (client != null && equals(wire)) {
              news.accept(client);
            }
          });
    }

    @Override
    public void send(Packet packet) {
      tellClient(owner -> owner.received(packet.bytes()));
    }

    @Override
    public long unsentBytes() {
      return 0;
    }

    @Override
    public void close() {
      tellClient(Client::lost);
      local.later(
          () -> {
            if (connection != null) {
              connection.closed(local.now());
            }
          });
    }
  }
}
