package dev.tactus.examples.app;

import dev.tactus.core.Bot;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.Request;
import dev.tactus.rng.Arc4Random;
import dev.tactus.room.HostedGame;
import dev.tactus.testkit.TestPlayer;
import dev.tactus.testkit.TestRoom;
import java.util.ArrayList;
import java.util.List;

/** People who come, drop out, come back and leave at random. The game's bot plays for each. */
final class Party<S extends GameState, I> {
  private final HostedGame<S, I> hosted;
  private final TestRoom<S, I> room;
  private final Arc4Random random;
  private final List<Guest> guests = new ArrayList<>();
  private S state;
  private boolean lostAPlayerLast;

  Party(HostedGame<S, I> hosted, Object options, long seed) {
    this.hosted = hosted;
    room = TestRoom.of(hosted, options, seed);
    random = new Arc4Random("party " + seed);
    state = room.state();
  }

  int minPlayers() {
    return hosted.game().minPlayers();
  }

  /** Returns the state now or, if the match has ended, as it was then. */
  S state() {
    return state;
  }

  /** Returns whether a player left in the moment that the match ended. */
  boolean endedAsAPlayerLeft() {
    return state.phase() == Phase.FINISHED && lostAPlayerLast;
  }

  /** Makes {@code count} things happen, a few seconds apart. */
  void comeAndGo(int count) {
    for (int done = 0; done < count && state.phase() != Phase.FINISHED; done++) {
      guests.removeIf(guest -> state.player(guest.player.id()) == null);
      boolean hasSeat = state.players().size() < hosted.game().maxPlayers();
      Guest guest = guests.isEmpty() ? null : guests.get(random.nextInt(guests.size()));
      int choice = random.nextInt(10);
      if (guest == null || choice < 4) {
        if (hasSeat) {
          guests.add(new Guest(room.join("Guest " + done)));
        }
      } else if (guest.away) {
        guest.comeBack();
      } else if (choice < 6) {
        guest.player.addBot();
      } else if (choice < 9) {
        guest.away = true;
        guest.player.disconnect();
      } else {
        guest.player.leave();
      }
      look();
      play(random.nextInt(4));
    }
  }

  /** Plays until the match ends, for at most {@code seconds}. */
  void play(int seconds) {
    int ticks = seconds * hosted.game().ticksPerSecond();
    for (int tick = 0; tick < ticks && state.phase() != Phase.FINISHED; tick++) {
      if (state.phase() == Phase.RUNNING) {
        guests.stream().filter(Guest::isHere).forEach(Guest::act);
      } else if (tick % hosted.game().ticksPerSecond() == 0) {
        // Whoever is not the host is refused.
        guests.stream().filter(Guest::isHere).forEach(guest -> guest.player.client().start());
      }
      room.advanceTicks(1);
      look();
    }
  }

  private void look() {
    List<Player> before = state.players();
    state = room.state();
    lostAPlayerLast = before.stream().anyMatch(player -> state.player(player.id()) == null);
  }

  private final class Guest implements Bot.Controls<I> {
    final TestPlayer<S, I> player;
    private final Bot<S, I> bot = hosted.bots().get();
    boolean away;
    private int messagesRead;

    Guest(TestPlayer<S, I> player) {
      this.player = player;
    }

    boolean isHere() {
      return !away && state.player(player.id()) != null;
    }

    void comeBack() {
      away = false;
      player.reconnect();
    }

    void act() {
      var messages = player.messages();
      messages.subList(messagesRead, messages.size()).forEach(bot::onMessage);
      messagesRead = messages.size();
      bot.act(state, player.id(), this);
    }

    @Override
    public void send(I input) {
      player.client().send(input);
    }

    @Override
    public void request(Request request) {
      player.client().request(request);
    }

    @Override
    public Arc4Random random() {
      return random;
    }
  }
}
