package dev.tactus.browser.internal;

import dev.tactus.browser.Colors;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Result;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the players that a state forgets when they leave: their names, and how the view showed
 * them. A result is then still told in full.
 */
final class Lineup {
  /** The colour and the value that the view gave a player. */
  static final class Look {
    String color;
    String value = "";

    Look(String color) {
      this.color = color;
    }
  }

  private final Map<PlayerId, Look> looks = new HashMap<>();
  private List<Player> seated = List.of();
  private boolean finished;

  /** Who had a seat as the match ended, or nobody while it goes on. */
  private List<Player> finishers = List.of();

  private String decidingDeparture = "";

  /** Takes the next state that is certain, and says who has left since the last, or nothing. */
  @SuppressWarnings("ReferenceEquality") // A state's list of players is replaced, never changed.
  String follow(GameState state) {
    boolean finishedNow = state.phase() == Phase.FINISHED;
    if (state.players() == seated && finishedNow == finished) {
      return "";
    }
    String departure = "";
    List<Player> everyone = new ArrayList<>(state.players());
    for (Player player : seated) {
      if (state.player(player.id()) == null) {
        everyone.add(player);
        departure = nameOf(player) + (player.away() ? " did not come back in time." : " left.");
      }
    }
    if (!finishedNow) {
      finishers = List.of();
      decidingDeparture = "";
      if (looks.size() > state.players().size()) {
        looks.clear();
      }
    } else if (!finished) {
      finishers = everyone;
      decidingDeparture = departure;
    }
    seated = state.players();
    finished = finishedNow;
    return departure;
  }

  /** Forgets what came before, as when a replay jumps. */
  void forget() {
    seated = List.of();
    finished = false;
  }

  /** Returns a player of the last state that was followed. */
  @Nullable Player seated(@Nullable PlayerId id) {
    for (Player player : seated) {
      if (player.id().equals(id)) {
        return player;
      }
    }
    return null;
  }

  String colorOf(PlayerId player) {
    Look look = looks.get(player);
    return look == null ? Colors.of(player) : look.color;
  }

  Look lookOf(PlayerId player) {
    Look look = looks.get(player);
    if (look == null) {
      look = new Look(Colors.of(player));
      looks.put(player, look);
    }
    return look;
  }

  /** Returns those who are seated, and then those who saw the match end and have left. */
  List<Player> everyone(GameState state) {
    List<Player> everyone = new ArrayList<>(state.players());
    for (Player player : finishers) {
      if (state.player(player.id()) == null) {
        everyone.add(player);
      }
    }
    return everyone;
  }

  /** Says who left in the tick that ended the match, or nothing. */
  String decidingDeparture() {
    return decidingDeparture;
  }

  String verdict(GameState state, Result result, @Nullable PlayerId me) {
    List<PlayerId> winners = result.winners();
    if (winners.isEmpty()) {
      return "A draw";
    }
    if (winners.size() == 1 && winners.get(0).equals(me)) {
      return "You win!";
    }
    List<String> names = new ArrayList<>();
    for (Player player : everyone(state)) {
      if (winners.contains(player.id())) {
        names.add(nameOf(player));
      }
    }
    return names.isEmpty()
        ? "The match is over, and its winner has left"
        : String.join(" and ", names) + (names.size() == 1 ? " wins" : " win");
  }

  /** Isolates a name, so that one written from right to left does not turn a sentence round. */
  static String nameOf(Player player) {
    return "\u2068" + player.name() + "\u2069";
  }
}
