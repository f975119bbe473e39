package dev.tactus.lan.internal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tactus.client.GameClient;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.lobby.spi.Portable;
import dev.tactus.room.spi.log.RoomImage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps one desktop in step with the others on who hosts. One thread takes its steps, which block;
 * any thread may ask for its status.
 */
final class Succession<S extends GameState> {
  private static final Logger LOG = LoggerFactory.getLogger(Succession.class);
  private static final long HOST_SILENCE_NANOS = MILLISECONDS.toNanos(1_500);
  private static final long HAND_OVER_NANOS = MILLISECONDS.toNanos(5_000);
  private static final long HEIR_POLL_NANOS = MILLISECONDS.toNanos(50);

  private final Venue venue;
  private final GameClient<S, ?> client;

  /** Asking the client would take its lock, which a listener may hold while it asks who hosts. */
  private final Game<S, ?> game;

  private final Peer self;
  private final String secret;
  private volatile @Nullable Hosting hosting;
  private volatile Peer host;
  private volatile List<Peer> others = List.of();
  private volatile @Nullable RoomImage outline;
  private volatile boolean hearsHost = true;
  private final AtomicInteger epoch = new AtomicInteger();
  private long heardNanos = System.nanoTime();
  private volatile Timeline timeline = Timeline.NONE;
  private long abandoned;

  Succession(Venue venue, GameClient<S, ?> client, Peer self, String secret, Peer host) {
    this.venue = venue;
    this.client = client;
    game = client.game();
    this.self = self;
    this.host = host;
    this.secret = secret;
  }

  Peer host() {
    return host;
  }

  int epoch() {
    return epoch.get();
  }

  Status answer(Query query, String from) {
    Hosting own = hosting;
    if (own == null) {
      Role orphan = outline == null ? Role.BYSTANDER : Role.CANDIDATE;
      Role playing = hearsHost ? Role.FOLLOWER : orphan;
      return status(
          client.status().closeReason() == null ? playing : Role.BYSTANDER, 0, 0, others, null);
    }
    // Under one lock, so that an outline is never taken for the whole room.
    synchronized (own) {
      RoomImage image = own.enlist(query, from);
      Role role = own.isOffering() ? Role.HANDING_OVER : Role.HOST;
      return status(role, own.room.info().players(), own.followers().size(), own.others(), image);
    }
  }

  void step() {
    Hosting own = hosting;
    if (own == null) {
      follow();
    } else if (!venue.isRunning()) {
      hosting = null;
      outline = null;
    } else if (client.status().closeReason() != null) {
      retire();
    } else {
      lead(own);
    }
  }

  /** Hosts a new game, or one whose host was lost. */
  void beginTimeline(Portable room) {
    timeline = Timeline.begin();
    abandoned = 0;
    beginHosting(room);
  }

  private void beginHosting(Portable room) {
    hosting = new Hosting(room, others);
    host = self;
  }

  /** Hands the room to the first follower who takes it, or else closes it. */
  void retire() {
    Hosting own = hosting;
    if (own == null || !venue.isRunning()) {
      return;
    }
    for (Peer heir : own.followers()) {
      if (handOver(heir)) {
        return;
      }
    }
    Objects.requireNonNull(hosting).room.close("The host has left.").join();
    hosting = null;
  }

  void handOver(int player) {
    Hosting own = hosting;
    if (own == null) {
      throw new IllegalStateException("Only the host can hand over.");
    }
    Optional<Peer> heir = own.followers().stream().filter(it -> it.player() == player).findFirst();
    if (heir.isEmpty()) {
      throw new IllegalStateException("Player " + player + " is not another desktop in this game.");
    }
    if (!handOver(heir.get())) {
      throw new IllegalStateException("Player " + player + " did not take the game in time.");
    }
  }

  private boolean handOver(Peer heir) {
    // The room should not stop for someone who has only just left.
    if (ask(List.of(heir)).stream().noneMatch(it -> it.role() == Role.FOLLOWER)) {
      return false;
    }
    Hosting own = Objects.requireNonNull(hosting);
    RoomImage whole = stopRoom(own, heir);
    own.offer(heir, whole);
    long startNanos = System.nanoTime();
    while (System.nanoTime() - startNanos < HAND_OVER_NANOS) {
      Optional<Status> taken = Election.hostAmong(ask(List.of(heir)));
      if (taken.isPresent()) {
        obey(taken.get());
        return true;
      }
      LockSupport.parkNanos(HEIR_POLL_NANOS);
    }
    beginHosting(venue.resume(whole));
    return false;
  }

  private RoomImage stopRoom(Hosting own, Peer next) {
    outline = own.outline();
    venue.store.hostAt(next.gameAddress());
    return own.room.moveTo(next.gameAddress()).join();
  }

  private void lead(Hosting own) {
    own.refresh();
    if (own.takeRivalYielded()) {
      own.room.announceRewind().join();
    }
    meet(own.others());
    // A desktop that has gone quiet may have chosen another host while this one slept.
    Election.hostAmong(ask(own.silent()))
        .filter(rival -> Status.AUTHORITY.compare(rival, answer(Query.ANONYMOUS, "")) > 0)
        .ifPresent(
            rival -> {
              LOG.warn("Player {} has taken over this game", rival.self().player());
              stopRoom(own, rival.self());
              heardNanos = System.nanoTime();
              obey(rival);
            });
  }

  private void follow() {
    var enlistment = new Query(secret, self.contactPort(), self.gamePort(), abandoned);
    Optional<Status> answer =
        host.equals(self)
            ? Optional.empty()
            : Contact.ask(host.contact(), enlistment, Contact.BRISK).filter(this::isOfThisGame);
    Role role = answer.map(Status::role).orElse(Role.BYSTANDER);
    RoomImage image = answer.map(Status::image).orElse(null);
    if (role == Role.HOST) {
      outline = image == null ? outline : image;
      abandoned = image == null ? abandoned : 0;
      obey(answer.orElseThrow());
    } else if (role == Role.HANDING_OVER && image != null) {
      epoch.incrementAndGet();
      beginHosting(venue.resume(image));
    } else {
      heardNanos = role == Role.HANDING_OVER ? System.nanoTime() : heardNanos;
      seekHost();
    }
  }

  private void seekHost() {
    // A client that is sent to a dead machine waits for seconds.
    venue.store.hostAt("");
    hearsHost = System.nanoTime() - heardNanos < HOST_SILENCE_NANOS;
    Collection<Status> answers = ask(others.stream().filter(it -> !it.equals(host)).toList());
    Optional<Status> found = Election.hostAmong(answers);
    if (found.isPresent()) {
      obey(found.get());
    } else if (Election.isWonBy(answer(Query.ANONYMOUS, ""), answers)) {
      takeOver();
    }
  }

  private void takeOver() {
    RoomImage known = Objects.requireNonNull(outline);
    S state = Objects.requireNonNull(client.confirmedState());
    LOG.warn("The host is gone. This desktop hosts from tick {} on", state.tick());
    try {
      Portable room =
          venue.resume(
              Images.around(known, epoch.get() + 1, self.player(), game.stateCodec(), state));
      room.announceRewind().join();
      epoch.incrementAndGet();
      beginTimeline(room);
    } finally {
      // If that failed, the next in line must not wait for this desktop.
      outline = null;
    }
  }

  private void obey(Status leader) {
    if (timeline.wentOnBeside(leader.timeline(), heardNanos)) {
      abandoned = timeline.id();
    }
    timeline = leader.timeline();
    hosting = null;
    host = leader.self();
    epoch.set(leader.epoch());
    heardNanos = System.nanoTime();
    hearsHost = true;
    List<Peer> all = new ArrayList<>(leader.peers());
    all.add(host);
    meet(all);
    venue.store.hostAt(host.gameAddress());
  }

  private void meet(List<Peer> peers) {
    others = peers.stream().filter(peer -> peer.player() != self.player()).toList();
    venue.store.desktops(others);
  }

  private Collection<Status> ask(List<Peer> peers) {
    var contacts = peers.stream().map(Peer::contact).toList();
    return Contact.askAll(contacts, Query.ANONYMOUS, Contact.BRISK).values().stream()
        .filter(this::isOfThisGame)
        .toList();
  }

  private boolean isOfThisGame(Status status) {
    return status.title().equals(venue.room.name()) && status.fingerprint() == Fingerprint.of(game);
  }

  private Status status(
      Role role, int players, int followers, List<Peer> peers, @Nullable RoomImage image) {
    return new Status(
        game.name(),
        Fingerprint.of(game),
        venue.room.name(),
        self,
        role,
        epoch.get(),
        timeline,
        players,
        game.maxPlayers(),
        followers,
        peers,
        image);
  }
}
