package dev.tactus.room.internal;

import dev.tactus.core.Bot;
import dev.tactus.core.spi.Declared;
import dev.tactus.core.spi.wire.ClientMessage.Submit;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Request;
import dev.tactus.rng.Arc4Random;
import dev.tactus.room.HostedGame;
import dev.tactus.room.spi.Blame;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.function.Supplier;

/**
 * Plays the seats that are the server's, and stands in for absent players if the game wants that.
 */
final class Bots<S extends GameState, I> {
  private static final int MAX_QUEUED = 64;

  private final HostedGame<S, I> hosted;
  private final Random random;
  private final Submissions submissions;
  private final Queue<Outgoing> outgoing;
  private final Map<Seat, Playing> playing = new LinkedHashMap<>();

  Bots(HostedGame<S, I> hosted, Random random, Submissions submissions, Queue<Outgoing> outgoing) {
    this.hosted = hosted;
    this.random = random;
    this.submissions = submissions;
    this.outgoing = outgoing;
  }

  boolean exist() {
    return !playing.isEmpty();
  }

  /** Gives every bot's seat a new bot, after a recovery or a rematch. */
  void startAfresh(Collection<Seat> seats) {
    for (Seat seat : seats) {
      forget(seat);
      if (seat.bot) {
        play(seat);
      }
    }
  }

  /** Gives a bot to each seat whose player is away and that has none yet. */
  void standIn(Collection<Seat> seats) {
    for (Seat seat : hosted.hasStandIns() ? seats : List.<Seat>of()) {
      if (seat.isAway() && !playing.containsKey(seat)) {
        play(seat);
      }
    }
  }

  void play(Seat seat) {
    Supplier<? extends Bot<S, I>> maker = hosted.bots();
    if (maker == null) {
      seat.leaving = true;
    } else {
      guarded(seat, () -> playing.put(seat, new Playing(seat, maker.get())));
      seat.messages.values().forEach(message -> tell(seat, message));
    }
  }

  void forget(Seat seat) {
    if (playing.remove(seat) != null) {
      submissions.discard(seat);
    }
  }

  void act(S state) {
    for (Playing each : List.copyOf(playing.values())) {
      guarded(each.seat, () -> each.bot.act(state, each.seat.id, each));
    }
  }

  void tell(Seat seat, byte[] encoded) {
    Playing told = playing.get(seat);
    if (told != null) {
      var codec = Declared.codec(hosted.game().privateMessageCodec());
      guarded(seat, () -> told.bot.onMessage(codec.fromBytes(encoded)));
    }
  }

  private void guarded(Seat seat, Runnable botCode) {
    try {
      if (!seat.leaving) {
        botCode.run();
      }
    } catch (RuntimeException | Error thrown) {
      if (Blame.isTheJvms(thrown)) {
        throw thrown;
      }
      outgoing.add(Outgoing.Report.problem("The bot of " + seat.id + " threw, and leaves", thrown));
      playing.remove(seat);
      seat.leaving = seat.bot;
    }
  }

  private final class Playing implements Bot.Controls<I> {
    private final Seat seat;
    private final Bot<S, I> bot;
    private boolean warned;
    private final Arc4Random chance = new Arc4Random(Long.toString(random.nextLong()));

    Playing(Seat seat, Bot<S, I> bot) {
      this.seat = seat;
      this.bot = bot;
    }

    @Override
    public void send(I input) {
      submit(Submit.Kind.INPUT, hosted.game().inputCodec().toBytes(input));
    }

    @Override
    public void request(Request request) {
      submit(Submit.Kind.REQUEST, Declared.toBytes(hosted.game().requestCodec(), request));
    }

    @Override
    public Arc4Random random() {
      return chance;
    }

    private void submit(Submit.Kind kind, byte[] payload) {
      if (seat.queued < MAX_QUEUED) {
        submissions.add(seat, new Submit(0, kind, 0, payload), 0);
      } else if (!warned) {
        warned = true;
        outgoing.add(
            Outgoing.Report.problem(
                "The bot of " + seat.id + " loses inputs",
                new IllegalStateException("It sends more than inputsPerSecond allows")));
      }
    }
  }
}
