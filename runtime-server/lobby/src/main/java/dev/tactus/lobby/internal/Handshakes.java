package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.Link;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.lobby.Caller;
import dev.tactus.lobby.spi.Addresses;
import dev.tactus.lobby.spi.Budget;
import dev.tactus.lobby.spi.Inbound;
import dev.tactus.store.RoomName;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Counts links in and out, and sees each through its handshake in bounded time. */
final class Handshakes {
  /** What a session and the room's records of its client take. */
  private static final int CONNECTION_BYTES = 1024;

  /** A hello's bytes, and its fields as strings. */
  private static final int COPIES_OF_A_HELLO = 3;

  static final Inbound DEAF =
      new Inbound() {
        @Override
        public void received(byte[] message) {}

        @Override
        public void closed() {}
      };

  private final Services services;
  private final Cluster cluster;
  private final RoomFinder admission;
  private final Trunks trunks;

  Handshakes(Services services, Cluster cluster, RoomFinder admission, Trunks trunks) {
    this.trunks = trunks;
    this.services = services;
    this.cluster = cluster;
    this.admission = admission;
  }

  Inbound accept(Link link, Caller caller, int hops) {
    String network = Addresses.networkOf(caller.address());
    Budget.Holding account;
    try {
      account = services.quotas().takeConnection(network, CONNECTION_BYTES + weigh(caller));
    } catch (Dismissal full) {
      countRefusal(full.why);
      full.why.end(link);
      return DEAF;
    }
    var session = new ClientLink(link, caller, network, hops, account, this);
    Duration limit = services.config().limits().handshake();
    var late =
        new Dismissal(
            CloseReason.TRY_AGAIN, "Joining took longer than " + limit.toMillis() + " ms.");
    session.limitTime(services.threads().after(limit, () -> session.dismiss(late)));
    return session;
  }

  void greeted(ClientLink session, byte[] hello) {
    // Not the session's own holding: a hello may wait for the authenticator after its client left.
    long bytes = (long) COPIES_OF_A_HELLO * hello.length + weigh(session.caller);
    Budget.Holding waiting = services.quotas().memory.tryOpen(session.network, bytes);
    if (waiting == null) {
      session.dismiss(new Dismissal(Closed.SHORT_OF_MEMORY));
      return;
    }
    var unused =
        CompletableFuture.completedFuture(hello)
            .thenComposeAsync(first -> admission.place(session, first), services.threads().control)
            .whenComplete(
                (placement, failure) -> {
                  waiting.close();
                  if (failure == null) {
                    services.threads().vitals.guard(() -> session.enter(placement));
                  } else {
                    services
                        .threads()
                        .vitals
                        .guard(() -> sendOn(session, hello, Dismissal.of(failure)));
                  }
                });
  }

  private void sendOn(ClientLink session, byte[] hello, Dismissal dismissal) {
    if (!cluster.relays() || dismissal.why.reason() != CloseReason.MOVED) {
      session.dismiss(dismissal);
      return;
    }
    Optional<Trunk> trunk =
        session.canBeSentOn() ? trunks.to(dismissal.why.address()) : Optional.empty();
    trunk.ifPresentOrElse(
        found -> session.relay(found, hello),
        () -> session.dismiss(new Dismissal(Relay.UNREACHABLE)));
  }

  private static long weigh(Caller caller) {
    return Budget.weigh(caller.headers()) + Budget.weigh(caller.cookies());
  }

  void left(ClientLink session) {
    services.quotas().returnConnection(session.network);
  }

  boolean isStoreAway() {
    return services.store().fault().isPresent();
  }

  List<String> fallbacksOf(RoomName room) {
    return cluster.fallbacksOf(room);
  }

  void countRefusal(Closed why) {
    countRefusal(why.reason().name().toLowerCase(Locale.ROOT));
  }

  void countRefusal(String reason) {
    services.config().meters().counter("tactus.joins.refused", "reason", reason).increment();
  }
}
