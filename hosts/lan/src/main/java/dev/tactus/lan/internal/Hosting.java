package dev.tactus.lan.internal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tactus.lobby.RoomStatus;
import dev.tactus.lobby.spi.Credentials;
import dev.tactus.lobby.spi.Portable;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.SeatImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A desktop's time as the host: its room, and which desktops follow it. Any thread may call it. */
final class Hosting {
  private static final long SILENT_NANOS = MILLISECONDS.toNanos(1_000);

  /** The desktops of one side come back within this time, and the rules hear of it once. */
  private static final long REUNION_NANOS = MILLISECONDS.toNanos(5_000);

  private record Heard(Peer peer, long atNanos) {
    boolean isRecent() {
      return System.nanoTime() - atNanos < SILENT_NANOS;
    }
  }

  private record Offer(int heir, RoomImage room) {}

  final Portable room;

  /** By seat, which is the order of succession. */
  private final Map<Integer, Heard> desktops = new TreeMap<>();

  private final Map<Long, Long> abandonedAtNanos = new HashMap<>();
  private RoomImage outline;
  private @Nullable Offer offer;
  private boolean rivalYielded;

  /** Takes over the list of the other desktops, none of which follows this host yet. */
  Hosting(Portable room, List<Peer> others) {
    this.room = room;
    outline = Images.outline(room.image().join());
    long longAgoNanos = System.nanoTime() - SILENT_NANOS;
    others.forEach(peer -> desktops.put(peer.player(), new Heard(peer, longAgoNanos)));
  }

  /**
   * Catches up with who has come and gone. An image encodes the state, so it is taken only then.
   */
  void refresh() {
    RoomStatus status = room.status().join();
    List<Integer> seated = status.seats().stream().map(it -> it.player().id().value()).toList();
    if (!seated.equals(outline().seats().stream().map(SeatImage::player).toList())) {
      RoomImage fresh = Images.outline(room.image().join());
      synchronized (this) {
        outline = fresh;
      }
    }
    synchronized (this) {
      desktops.keySet().retainAll(seated);
    }
  }

  synchronized RoomImage outline() {
    return outline;
  }

  /** Notes a follower, and returns as much of the room as it may have. A stranger gets nothing. */
  synchronized @Nullable RoomImage enlist(Query query, String from) {
    String credential = Credentials.of(query.secret());
    for (SeatImage seat : outline.seats()) {
      if (!query.secret().isEmpty() && seat.credential().equals(credential)) {
        var peer = new Peer(seat.player(), from, query.contactPort(), query.gamePort());
        desktops.put(seat.player(), new Heard(peer, System.nanoTime()));
        noteAbandoned(query.abandoned());
        if (offer == null) {
          return outline;
        }
        return offer.heir == seat.player() ? offer.room : null;
      }
    }
    return null;
  }

  private void noteAbandoned(long timeline) {
    long nowNanos = System.nanoTime();
    abandonedAtNanos.values().removeIf(atNanos -> nowNanos - atNanos > REUNION_NANOS);
    rivalYielded |= timeline != 0 && abandonedAtNanos.putIfAbsent(timeline, nowNanos) == null;
  }

  /** Returns true once after the desktops of another side of a split have come back. */
  synchronized boolean takeRivalYielded() {
    boolean yielded = rivalYielded;
    rivalYielded = false;
    return yielded;
  }

  synchronized void offer(Peer heir, RoomImage whole) {
    offer = new Offer(heir.player(), whole);
  }

  synchronized boolean isOffering() {
    return offer != null;
  }

  synchronized List<Peer> others() {
    return desktops.values().stream().map(Heard::peer).toList();
  }

  synchronized List<Peer> followers() {
    return desktops.values().stream().filter(Heard::isRecent).map(Heard::peer).toList();
  }

  synchronized List<Peer> silent() {
    List<Peer> silent = new ArrayList<>(others());
    silent.removeAll(followers());
    return silent;
  }
}
