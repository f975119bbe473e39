package dev.tactus.room.internal;

import dev.tactus.core.Bot;
import dev.tactus.core.internal.Declared;
import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.rng.Arc4Random;
import dev.tactus.room.HostedGame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The seats that the server plays. */
final class Bots<S extends GameState, I> {
  private static final int MAX_QUEUED = 64;

  private final HostedGame<S, I> hosted;
  private final RoomHost host;
  private final Roster roster;
  private final Submissions<I> submissions;
  private final List<Playing> playing = new ArrayList<>();

  Bots(HostedGame<S, I> hosted, RoomHost host, Roster roster, Submissions<I> submissions) {
    this.hosted = hosted;
    this.host = host;
    this.roster = roster;
    this.submissions = submissions;
  }

  /** Seats a bot, or throws {@link InvalidEvent} with the reason that it cannot. */
  void add() {
    InvalidEvent.require(hosted.bots() != null, "This game has no bots.");
    InvalidEvent.require(roster.freeSeats() > 0, Reasons.NO_FREE_SEAT);
    String name = "Bot " + (roster.nextPlayer() + 1);
    play(roster.add(new Entrant(name, "", null, false, false), /* bot= */ true));
  }

  /** Gives every bot's seat a new bot, after a recovery or a rematch. */
  void startAfresh() {
    playing.clear();
    for (Seat seat : roster.seats()) {
      if (seat.bot) {
        play(seat);
        for (byte[] message : seat.messages.values()) {
          tell(seat.id, message);
        }
      }
    }
  }

  private void play(Seat seat) {
    Supplier<? extends Bot<S, I>> maker = hosted.bots();
    if (maker == null) {
      roster.remove(seat);
    } else {
      guarded(seat, () -> playing.add(new Playing(seat, maker.get())));
    }
  }

  boolean isEmpty() {
    return playing.isEmpty();
  }

  void act(S state) {
    playing.removeIf(each -> each.seat.leaving);
    for (Playing each : playing) {
      if (state.player(each.seat.id) != null) {
        guarded(each.seat, () -> each.bot.act(state, each.seat.id, each));
      }
    }
  }

  void tell(PlayerId player, byte[] encoded) {
    for (Playing each : playing) {
      if (each.seat.id.equals(player)) {
        var codec = Declared.codec(hosted.game().privateMessageCodec());
        guarded(each.seat, () -> each.bot.onMessage(codec.fromBytes(encoded)));
      }
    }
  }

  private void guarded(Seat seat, Runnable botCode) {
    try {
      botCode.run();
    } catch (RuntimeException | Error thrown) {
      host.problem("The bot of " + seat.id + " threw, and leaves", thrown);
      roster.remove(seat);
    }
  }

  private final class Playing implements Bot.Controls<I> {
    private final Seat seat;
    private final Bot<S, I> bot;
    private final Arc4Random random = new Arc4Random(Long.toString(host.random().nextLong()));

    Playing(Seat seat, Bot<S, I> bot) {
      this.seat = seat;
      this.bot = bot;
    }

    @Override
    public void send(I input) {
      // Through bytes, as a player's would go, so that what cannot be sent is never applied.
      submit(new Submission.Play<>(Declared.asSent(hosted.game().inputCodec(), input)));
    }

    @Override
    public void request(Request request) {
      submit(new Submission.Ask<>(Declared.asSent(hosted.game().requestCodec(), request)));
    }

    @Override
    public Arc4Random random() {
      return random;
    }

    private void submit(Submission.Action<I> action) {
      if (seat.queued < MAX_QUEUED) {
        submissions.add(new Submission<>(seat, 0, 0, 0, action));
      }
    }
  }
}
