package dev.tactus.offline.spi;

import dev.tactus.client.spi.Client;
import dev.tactus.client.spi.Uplink;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.ClientMessage.Hello;
import dev.tactus.core.spi.wire.Link;
import dev.tactus.core.spi.wire.Packet;
import dev.tactus.room.spi.Account;
import dev.tactus.room.spi.Connection;
import dev.tactus.room.spi.Entrant;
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
        local.room().receive(connection, message);
      } else if (local.ended != null) {
        local.ended.end(this);
      } else if (ClientMessage.read(message) instanceof Hello hello) {
        connection = local.room().join(this, Account.UNLIMITED, Entrant.unchecked(hello));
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
              local.room().closed(connection);
            }
          });
    }
  }
}
