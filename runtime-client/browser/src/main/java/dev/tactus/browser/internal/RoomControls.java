package dev.tactus.browser.internal;

import dev.tactus.client.Frame;
import dev.tactus.client.GameClient;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Result;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The waiting room, the result and the host's buttons. The server checks each command again. */
final class RoomControls {
  private final GameClient<?, ?> client;

  RoomControls(GameClient<?, ?> client) {
    this.client = client;
  }

  void describe(Frame<?> frame, PanelItems card, PanelItems panel) {
    GameState state = frame.current();
    Result result = state.result();
    if (state.phase() == Phase.WAITING) {
      describeWaiting(frame, card);
    } else if (result != null) {
      card.line("banner", "result", verdict(state, result, frame.me()));
      describeRematch(frame, card);
    } else {
      offerBot(frame, panel);
    }
  }

  @Nullable Runnable kick(Frame<?> frame, Player player) {
    boolean allowed =
        isHost(frame)
            && !player.id().equals(frame.me())
            && (player.bot() || client.status().privateRoom());
    return allowed ? () -> client.kick(player.id()) : null;
  }

  static String verdict(GameState state, Result result, @Nullable PlayerId me) {
    if (result.winners().isEmpty()) {
      return "A draw";
    }
    if (me != null && result.winners().equals(List.of(me))) {
      return "You win!";
    }
    List<String> names = new ArrayList<>();
    for (PlayerId id : result.winners()) {
      Player winner = state.player(id);
      // Isolated, so that a name written from right to left does not turn the sentence round.
      names.add(winner == null ? "A player who left" : "\u2068" + winner.name() + "\u2069");
    }
    return String.join(" and ", names) + (names.size() == 1 ? " wins" : " win");
  }

  private void describeWaiting(Frame<?> frame, PanelItems card) {
    List<Player> players = frame.current().players();
    int missing = client.game().minPlayers() - players.size();
    card.banner(missing > 0 ? "Waiting for players" : "Ready to start");
    for (Player player : players) {
      card.player(player, "");
    }
    if (missing > 0) {
      card.text(missing + " more needed. Press Invite for a link to this room.");
    } else if (isHost(frame)) {
      card.button("start", "Start", client::start);
    } else {
      card.text("The host starts the match.");
    }
    offerBot(frame, card);
  }

  private void describeRematch(Frame<?> frame, PanelItems card) {
    boolean mayAsk = false;
    for (Player player : frame.current().players()) {
      card.player(player, player.wantsRematch() ? "ready" : "");
      mayAsk |= player.id().equals(frame.me()) && !player.wantsRematch();
    }
    if (mayAsk) {
      card.button("rematch", "Play again", client::rematch);
    } else {
      card.text("A new match starts when everyone is ready.");
    }
  }

  private void offerBot(Frame<?> frame, PanelItems items) {
    Game<?, ?> game = client.game();
    if (isHost(frame)
        && frame.current().players().size() < game.maxPlayers()
        && client.status().hasBots()) {
      items.button("add-bot", "Add a bot", client::addBot);
    }
  }

  private static boolean isHost(Frame<?> frame) {
    for (Player player : frame.current().players()) {
      if (!player.bot() && !player.away()) {
        return player.id().equals(frame.me());
      }
    }
    return false;
  }
}
