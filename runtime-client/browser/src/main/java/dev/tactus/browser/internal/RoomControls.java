package dev.tactus.browser.internal;

import dev.tactus.client.GameClient;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import java.util.List;
import java.util.function.Predicate;

/** What a room waits for, and its host's buttons. The server checks each command again. */
final class RoomControls<S extends GameState> {
  private static final int MOST_ABSENCES_TOLD = 3;

  private final GameClient<S, ?> client;
  private final ViewSession<S, ?> session;

  RoomControls(GameClient<S, ?> client, ViewSession<S, ?> session) {
    this.client = client;
    this.session = session;
  }

  void describe(PanelItems card, PanelItems panel) {
    Phase phase = session.current().phase();
    if (phase == Phase.WAITING && client.game().readiness() != null) {
      describeWaiting(panel, List.of()); // The canvas is in use, and the view lists the players.
    } else if (phase == Phase.WAITING) {
      describeWaiting(card, session.current().players());
    } else if (phase == Phase.FINISHED) {
      session.describeResult(card);
      describeRematch(card);
    } else {
      offerSeats(panel);
      describeAbsences(panel);
    }
  }

  boolean mayKick(Player player) {
    return !player.id().equals(session.me())
        && session.current().player(player.id()) != null
        && (session.localPlayers().contains(player.id())
            || (isHost() && (player.bot() || client.status().privateRoom())));
  }

  private void describeWaiting(PanelItems items, List<Player> listed) {
    int missing = client.game().minPlayers() - session.current().players().size();
    boolean ready = missing <= 0 && rulesAreReady();
    items.banner(ready ? "Ready to start" : "Waiting for players");
    listed.forEach(items::playerAsShown);
    if (missing > 0) {
      items.text(missing + " more needed. Press Invite for a link to this room.");
    } else if (!ready) {
      items.text("The match can start when everyone is ready.");
    } else if (client.game().startedByHost() && isHost()) {
      items.button("start", "Start", client::start);
    } else if (client.game().startedByHost()) {
      items.text("The host starts the match.");
    }
    offerSeats(items);
    describeAbsences(items);
  }

  private boolean rulesAreReady() {
    Predicate<? super S> readiness = client.game().readiness();
    return readiness == null || readiness.test(session.current());
  }

  private void describeRematch(PanelItems card) {
    GameState state = session.current();
    session.lineup.everyone(state).forEach(card::playerAsShown);
    boolean mayAsk = false;
    int present = 0;
    for (Player player : state.players()) {
      mayAsk |= player.id().equals(session.me()) && !player.wantsRematch();
      present += player.away() ? 0 : 1;
    }
    if (mayAsk) {
      card.button("rematch", "Play again", client::rematch);
    } else if (present < client.game().minPlayers()) {
      card.text("The rematch waits for an opponent.");
      offerSeats(card);
    } else {
      card.text("A new match starts when everyone is ready.");
    }
    describeAbsences(card);
  }

  /** In a game that one can play alone, an absence holds nobody up. */
  private void describeAbsences(PanelItems items) {
    int told = 0;
    for (Player player : session.current().players()) {
      Integer heldUntilTick =
          player.away() ? client.status().heldUntilTick().get(player.id()) : null;
      if (heldUntilTick != null && client.game().minPlayers() > 1 && told++ < MOST_ABSENCES_TOLD) {
        int seconds =
            (int) Math.ceil((heldUntilTick - session.time()) / client.game().ticksPerSecond());
        items.line(
            "absence",
            "",
            Lineup.nameOf(player)
                + " is away, and forfeits the seat in "
                + Math.max(0, seconds)
                + "\u00a0s.");
      }
    }
  }

  private void offerSeats(PanelItems items) {
    if (session.current().players().size() >= client.game().maxPlayers()) {
      return;
    }
    if (isHost() && client.status().hasBots()) {
      items.button("add-bot", "Add a bot", client::addBot);
    }
    if (session.me() != null && session.localPlayerCount() < client.game().maxLocalPlayers()) {
      items.button("add-player", "Add a player here", client::addLocalPlayer);
    }
  }

  private boolean isHost() {
    PlayerId me = session.me();
    return me != null && me.equals(session.host());
  }
}
