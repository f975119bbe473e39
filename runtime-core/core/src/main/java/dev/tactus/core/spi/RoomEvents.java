package dev.tactus.core.spi;

import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.spi.Header;
import java.util.ArrayList;
import java.util.List;

/** What each room event does to a state's roster and phase. */
final class RoomEvents {
  private RoomEvents() {}

  static void apply(Header header, RoomEvent event) {
    List<Player> players = new ArrayList<>(header.players);
    if (event instanceof RoomEvent.Joined joined) {
      players.add(new Player(joined.player(), joined.name(), joined.bot(), false, false));
    } else if (event instanceof RoomEvent.Left left) {
      players.remove(indexOf(players, left.player()));
    } else if (event instanceof RoomEvent.Away away) {
      mark(players, away.player(), /* away= */ true, /* asksRematch= */ false);
    } else if (event instanceof RoomEvent.Back back) {
      mark(players, back.player(), /* away= */ false, /* asksRematch= */ false);
    } else if (event instanceof RoomEvent.RematchAsked asked) {
      mark(players, asked.player(), /* away= */ false, /* asksRematch= */ true);
    } else if (event instanceof RoomEvent.Started) {
      header.phase = Phase.RUNNING;
    }
    header.players = List.copyOf(players);
  }

  private static void mark(List<Player> players, PlayerId id, boolean away, boolean asksRematch) {
    int at = indexOf(players, id);
    Player old = players.get(at);
    players.set(at, new Player(id, old.name(), old.bot(), away, asksRematch || old.wantsRematch()));
  }

  private static int indexOf(List<Player> players, PlayerId id) {
    for (int at = 0; at < players.size(); at++) {
      if (players.get(at).id().equals(id)) {
        return at;
      }
    }
    throw new IllegalStateException("An event names " + id + ", who has no seat");
  }
}
