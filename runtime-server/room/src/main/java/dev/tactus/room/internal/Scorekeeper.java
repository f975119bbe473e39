package dev.tactus.room.internal;

import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Result;
import dev.tactus.rng.Arc4Random;
import dev.tactus.room.MatchResult;
import dev.tactus.room.MatchResult.Standing;
import dev.tactus.room.spi.Results;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.room.spi.log.MatchImage;
import dev.tactus.room.spi.log.Note;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each match of a room its id, remembers who left it, and writes its result once. */
final class Scorekeeper<S extends GameState> {
  private static final Comparator<Standing> BEST_FIRST =
      (one, other) -> {
        int byWin = Boolean.compare(other.won(), one.won());
        int byStaying = Boolean.compare(one.left(), other.left());
        return byWin != 0 || one.won()
            ? byWin
            : byStaying != 0 ? byStaying : Long.compare(other.score(), one.score());
      };

  private final RoomSpec<S, ?> spec;

  /** As the last sealed tick left it. */
  private MatchImage image;

  /** What the open tick has changed. */
  private @Nullable MatchImage change;

  Scorekeeper(RoomSpec<S, ?> spec, MatchImage image) {
    this.spec = spec;
    this.image = image;
  }

  /** Returns the image of a match that begins with {@code seed}, whose id does not give it away. */
  static MatchImage blank(String seed) {
    var random = new Arc4Random("the id of " + seed);
    var id = new StringBuilder();
    while (id.length() < 32) {
      id.append("0123456789abcdef".charAt(random.nextInt(16)));
    }
    return new MatchImage(id.toString(), false, List.of());
  }

  MatchImage image() {
    return image;
  }

  String matchId() {
    return current().id();
  }

  void beginTick() {
    change = null;
  }

  /** Keeps what the open tick changed, and returns that. */
  @Nullable MatchImage endTick() {
    image = change == null ? image : MatchImage.merge(image, change);
    return change;
  }

  void restart(OpenTick<S, ?> tick, String seed) {
    change = blank(seed);
    tick.notes.add(new Note.Began(change.id(), tick.agenda.tick()));
  }

  /** Returns what tells the store of this match, and of those who already sit in it. */
  List<Note> beginning(S state, Agenda.SeatFacts seats) {
    List<Note> notes = new ArrayList<>(List.of(new Note.Began(matchId(), state.tick())));
    for (Player player : state.players()) {
      String user = seats.userOf(player.id());
      if (user != null) {
        notes.add(new Note.Seated(matchId(), user));
      }
    }
    return notes;
  }

  /** Notes someone who has just left a match that was running. */
  void left(Player player, Agenda.SeatFacts seats) {
    List<Standing> leavers = new ArrayList<>(change == null ? List.of() : change.leavers());
    leavers.add(standing(player, seats, /* left= */ true, 0));
    change = new MatchImage(matchId(), current().reported(), leavers);
  }

  /** Returns the note that ends the match, or null if it has not started or has been given. */
  @Nullable Note end(S state, Agenda.SeatFacts seats, MatchResult.Ending ending) {
    if (current().reported() || state.phase() == Phase.WAITING) {
      return null;
    }
    change = new MatchImage(matchId(), true, change == null ? List.of() : change.leavers());
    List<Standing> all = new ArrayList<>(MatchImage.merge(image, change).leavers());
    for (Player player : state.players()) {
      long score =
          state.result() == null ? 0 : spec.hosted().scores().applyAsLong(state, player.id());
      all.add(standing(player, seats, /* left= */ false, score));
    }
    Result result = state.result();
    var ended =
        new MatchResult(
            matchId(),
            spec.hosted().game().name(),
            spec.name(),
            result == null ? ending : MatchResult.Ending.FINISHED,
            placed(all, result == null ? List.of() : result.winners()));
    return new Note.Ended(matchId(), state.tick(), Results.write(ended));
  }

  private MatchImage current() {
    return change == null ? image : change;
  }

  private static Standing standing(
      Player player, Agenda.SeatFacts seats, boolean left, long score) {
    PlayerId id = player.id();
    return new Standing(
        id, player.name(), seats.userOf(id), player.bot(), seats.teamOf(id), left, false, score, 0);
  }

  private static List<Standing> placed(List<Standing> all, List<PlayerId> winners) {
    all.replaceAll(each -> with(each, winners.contains(each.player()), 0));
    all.sort(BEST_FIRST);
    for (int at = 0; at < all.size(); at++) {
      boolean tied = at > 0 && BEST_FIRST.compare(all.get(at - 1), all.get(at)) == 0;
      all.set(at, with(all.get(at), all.get(at).won(), tied ? all.get(at - 1).place() : at + 1));
    }
    return all;
  }

  private static Standing with(Standing old, boolean won, int place) {
    return new Standing(
        old.player(),
        old.name(),
        old.user(),
        old.bot(),
        old.team(),
        old.left(),
        won,
        old.score(),
        place);
  }
}
