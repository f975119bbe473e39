package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.Seating;
import dev.tactus.lobby.internal.RatingQueue.Party;
import dev.tactus.room.Matchmaking;
import dev.tactus.room.spi.Entrant;
import dev.tactus.store.RoomName;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/**
 * Queues the players of games that have {@link Matchmaking}. One node keeps each queue, so that all
 * who could play each other meet. It runs on the control thread.
 */
final class RatedQueues {
  private static final Duration PASS_PERIOD = Duration.ofMillis(250);

  /** Well within the time that a client waits for a welcome. */
  private static final int PASSES_PER_REMINDER = 20;

  private static final String LOOKING = "Looking for a match.";
  private static final String GATHERING = "Waiting for your party.";

  private final Services services;
  private final Rooms rooms;
  private final Cluster cluster;
  private final Map<RoomName, Line> lines = new HashMap<>();

  RatedQueues(Services services, Rooms rooms, Cluster cluster) {
    this.services = services;
    this.rooms = rooms;
    this.cluster = cluster;
  }

  /** Sends a client to the node that keeps its queue, unless that is this one. */
  void requireKeeper(ServedGame game, String prefix) {
    var key = new RoomName(game.name(), prefix);
    if (!cluster.inherits(key)) {
      throw Dismissal.movedTo(cluster.successorOf(key).orElseThrow());
    }
  }

  /**
   * Queues a client.
   *
   * @param party from {@link Seating#party}, or empty
   */
  void enqueue(ServedGame game, Matchmaking terms, String prefix, String party, Seeker seeker) {
    int size = party.isEmpty() ? 1 : sizeOf(party);
    if (size < 1 || size > terms.teamSize()) {
      throw new Dismissal(
          CloseReason.REFUSED, "A party can have from 1 to " + terms.teamSize() + " players.");
    }
    lines
        .computeIfAbsent(new RoomName(game.name(), prefix), key -> new Line(key, game, terms))
        .add(party, size, seeker);
  }

  private static int sizeOf(String party) {
    return party.length() <= 256 && party.matches("(?s)[0-9]{1,4} .*")
        ? Integer.parseInt(party.split(" ", 2)[0])
        : 0;
  }

  private record Member(Seeker seeker, String party, int partySize) {}

  /** The queue of one game and one set of options. */
  private final class Line {
    private final RoomName key;
    private final ServedGame game;
    private final RatingQueue<Member> queue;
    private final Map<String, List<Member>> gathering = new HashMap<>();

    /** By account or, for guests, by client: two tabs are two players. */
    private final Map<String, Seeker> seekers = new HashMap<>();

    private final Future<?> timer;
    private int passes;

    Line(RoomName key, ServedGame game, Matchmaking terms) {
      this.key = key;
      this.game = game;
      queue = new RatingQueue<>(terms);
      timer = services.threads().every(PASS_PERIOD, this::pass);
    }

    void add(String party, int size, Seeker seeker) {
      Entrant entrant = seeker.entrant();
      Seeker earlier =
          seekers.put(entrant.user() == null ? entrant.credential() : seeker.person(), seeker);
      if (earlier != null
          && earlier
              .placed()
              .completeExceptionally(
                  new Dismissal(CloseReason.REPLACED, "You are waiting elsewhere."))) {
        dropThoseWhoWent();
      }
      seeker.session().keepWaiting(size > 1 ? GATHERING : LOOKING);
      gather(new Member(seeker, party, size));
    }

    private void gather(Member member) {
      List<Member> members = gathering.computeIfAbsent(member.party, code -> new ArrayList<>());
      members.removeIf(Line::hasGone);
      members.add(member);
      if (members.size() == member.partySize) {
        gathering.remove(member.party);
        double rating =
            members.stream().mapToDouble(it -> it.seeker.rating()).average().orElseThrow();
        queue.add(new Party<>(members, rating, Ticker.nanos()));
      }
    }

    private static boolean hasGone(Member member) {
      return member.seeker.placed().isDone() || member.seeker.dropIfGone();
    }

    /** The rest of a party wait for the one who went to come back. */
    private void dropThoseWhoWent() {
      for (Party<Member> broken :
          queue.remove(party -> party.members().stream().anyMatch(Line::hasGone))) {
        broken.members().stream().filter(member -> !hasGone(member)).forEach(this::gather);
      }
      gathering.values().forEach(members -> members.removeIf(Line::hasGone));
      gathering.values().removeIf(List::isEmpty);
      seekers.values().removeIf(seeker -> seeker.placed().isDone());
    }

    private void pass() {
      if (rooms.isDraining() || !cluster.inherits(key)) {
        seekers
            .values()
            .forEach(
                seeker -> seeker.placed().completeExceptionally(Dismissal.keepingSeat(LOOKING)));
      }
      dropThoseWhoWent();
      queue.form(Ticker.nanos()).forEach(this::open);
      if (++passes % PASSES_PER_REMINDER == 0) {
        queue.parties().forEach(party -> remind(party.members(), LOOKING));
        gathering.values().forEach(members -> remind(members, GATHERING));
      }
      if (seekers.isEmpty()) {
        timer.cancel(false);
        lines.remove(key);
      }
    }

    private static void remind(List<Member> members, String detail) {
      members.forEach(member -> member.seeker.session().keepWaiting(detail));
    }

    private void open(List<List<Member>> teams) {
      // Public, since the host of a private room could remove an opponent.
      CompletableFuture<Rooms.Found> opened =
          CompletableFuture.completedFuture(teams.get(0).get(0).seeker.wish())
              .thenCompose(wish -> rooms.findOrCreate(game, Names.forPublicRoom(), wish));
      for (int team = 0; team < teams.size(); team++) {
        for (Member member : teams.get(team)) {
          Entrant entrant = member.seeker.entrant().inTeam(team + 1);
          CompletableFuture<Placement> placed = member.seeker.placed();
          var unused =
              opened.handle(
                  (found, failure) ->
                      failure == null
                          ? placed.complete(
                              new Placement(found.room(), entrant, Placement.Terms.ANY))
                          : placed.completeExceptionally(failure));
        }
      }
    }
  }
}
