package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.internal.wire.Link;
import dev.tactus.core.internal.wire.ServerMessage.Closed;
import dev.tactus.lobby.Caller;
import dev.tactus.store.RoomName;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;

/** Counts links in and out, and sees each through its handshake in bounded time. */
final class Door {
  private static final Inbound DEAF =
      new Inbound() {
        @Override
        public void received(byte[] message) {}

        @Override
        public void closed() {}
      };

  private final Services services;
  private final Cluster cluster;
  private final RoomFinder admission;

  Door(Services services, Cluster cluster, RoomFinder admission) {
    this.services = services;
    this.cluster = cluster;
    this.admission = admission;
  }

  Inbound accept(Link link, Caller caller) {
    String network = Addresses.networkOf(caller.address());
    try {
      services.quotas().takeConnection(network);
    } catch (Dismissal full) {
      countRefusal(full.why);
      full.why.end(link);
      return DEAF;
    }
    var session = new Session(link, caller, network, this);
    Duration limit = services.config().limits().handshake();
    var late =
        new Dismissal(
            CloseReason.TRY_AGAIN, "Joining took longer than " + limit.toMillis() + " ms.");
    session.limitTime(services.threads().after(limit, () -> session.dismiss(late)));
    return session;
  }

  void greeted(Session session, byte[] hello) {
    var unused =
        CompletableFuture.completedFuture(hello)
            .thenComposeAsync(bytes -> admission.place(session, bytes), services.threads().control)
            .whenComplete(
                (placement, failure) -> {
                  if (failure == null) {
                    services.threads().vitals.guard(() -> session.enter(placement));
                  } else {
                    session.dismiss(Dismissal.of(failure));
                  }
                });
  }

  void left(Session session) {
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
