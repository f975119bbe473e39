package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.Link;
import dev.tactus.core.spi.wire.Packet;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.lobby.spi.Inbound;

/** Joins a client's link to a lane that leads to its room's node. It runs on the trunk's loop. */
final class Relay implements Inbound {
  static final Closed UNREACHABLE =
      new Closed(CloseReason.TRY_AGAIN, "The room's server does not answer.");

  private final Link client;
  private final Trunk trunk;
  private final Trunk.Lane lane;
  private final Budget.Holding account;
  private long chargedBytes;
  private boolean open = true;

  Relay(Link client, Budget.Holding account, Trunk trunk, Trunk.Lane lane) {
    this.client = client;
    this.account = account;
    this.trunk = trunk;
    this.lane = lane;
  }

  void fromClient(byte[] message) {
    lane.send(new Packet(message));
    charge();
  }

  void clientClosed() {
    open = false;
    lane.close();
  }

  @Override
  public void received(byte[] message) {
    if (open) {
      // Measured before the send, as a room does: what was only just queued is no backlog.
      lane.holds(client.unsentBytes());
      client.send(new Packet(message));
      charge();
    }
  }

  @Override
  public void closed() {
    if (open && trunk.ended.isDone()) {
      UNREACHABLE.end(client);
    } else if (open) {
      client.close();
    }
    open = false;
  }

  private void charge() {
    long bytes = client.unsentBytes() + lane.queuedBytes();
    if (account.tryHold(bytes - chargedBytes)) {
      chargedBytes = bytes;
    } else if (open) {
      Closed.SHORT_OF_MEMORY.end(client);
      clientClosed();
    }
  }
}
