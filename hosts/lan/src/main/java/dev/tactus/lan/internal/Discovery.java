package dev.tactus.lan.internal;

import dev.tactus.engine.Game;
import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.lan.LanGame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import javax.jmdns.JmDNS;
import javax.jmdns.ServiceInfo;

/**
 * Finds desktops by mDNS, and then asks each whether it is hosting. A record outlives a crash by an
 * hour and takes seconds to change, so it says no more than where to ask.
 */
public final class Discovery implements AutoCloseable {
  private static final String TYPE = "_tactus._tcp.local.";
  private static final int LISTEN_MILLIS = 400;

  private final JmDNS mdns;

  public Discovery(InetAddress address) {
    try {
      // With no name of its own, JmDNS would wait for a reverse lookup.
      mdns = JmDNS.create(address, uniqueName());
    } catch (IOException failure) {
      throw new UncheckedIOException("Cannot use mDNS on " + address.getHostAddress(), failure);
    }
  }

  /** Announces a desktop, and returns how to withdraw it. */
  public Runnable announce(int contactPort) {
    ServiceInfo service = ServiceInfo.create(TYPE, uniqueName(), contactPort, "txtvers=1");
    try {
      mdns.registerService(service);
    } catch (IOException failure) {
      throw new UncheckedIOException("Cannot announce the game", failure);
    }
    // It waits for seconds while it says goodbye.
    return () -> {
      var unused = CompletableFuture.runAsync(() -> mdns.unregisterService(service));
    };
  }

  public List<LanGame> games(Game<?, ?> game) {
    List<URI> contacts =
        Arrays.stream(mdns.list(TYPE, LISTEN_MILLIS))
            .flatMap(
                service ->
                    Arrays.stream(service.getInetAddresses())
                        .limit(1)
                        .map(host -> Peer.uri(host.getHostAddress(), service.getPort())))
            .distinct()
            .toList();
    List<LanGame> games = new ArrayList<>();
    Contact.askAll(contacts, Query.ANONYMOUS, Contact.PATIENT)
        .forEach(
            (contact, status) -> {
              if (status.role() == Role.HOST && status.game().equals(game.name())) {
                boolean same = status.fingerprint() == Fingerprint.of(game);
                games.add(
                    new LanGame(status.title(), status.players(), status.seats(), same, contact));
              }
            });
    games.sort(Comparator.comparing(LanGame::title));
    return games;
  }

  @Override
  public void close() {
    try {
      mdns.close();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static String uniqueName() {
    return "tactus-" + UUID.randomUUID();
  }
}
