package dev.tactus.simulator.internal;

import dev.tactus.engine.Effect;
import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Input;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.Message;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import dev.tactus.engine.Result;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.State;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Referee;
import dev.tactus.room.RefereeContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A small game in which any event that is lost, doubled or reordered changes the state for good.
 */
@State
final class Tally extends GameState {
  final Map<PlayerId, Integer> scores = new LinkedHashMap<>();
  final List<String> presence = new ArrayList<>();
  byte[] ballast = new byte[0];
  long mix;
  int updates;
  boolean prizeTaken;

  @Input
  sealed interface Move {}

  record Add(int amount) implements Move {}

  /** Only the first player to ask gets it. */
  record TakePrize() implements Move {}

  record Nap(int ticks) implements Move {}

  record Win() implements Move {}

  record Ding(PlayerId player, int amount) implements Effect {}

  @Message
  record Guess(String word) implements Request {}

  @Message
  record Word(String text) implements PrivateMessage {}

  @Message
  record Solved(PlayerId player) implements ServerEvent {}

  @State
  static final class Secrets {
    String word = "";
  }

  static class Rules implements Engine<Tally, Move> {
    @Override
    public void update(Tally tally) {
      tally.updates++;
      tally.mix = tally.mix * 31 + tally.random().nextInt();
    }

    @Override
    public void validate(Tally tally, Event<Move> event) {
      Move move = event.input();
      InvalidEvent.require(
          !(move instanceof Add add && add.amount() < 0), "Only adding is allowed.");
      InvalidEvent.require(!(move instanceof TakePrize && tally.prizeTaken), "The prize is gone.");
      InvalidEvent.require(
          !(move instanceof Win) || tally.scores.get(event.sender()) >= 100, "Not yet.");
    }

    @Override
    public void handle(Tally tally, Event<Move> event) {
      tally.mix = tally.mix * 31 + event.sender().value() + event.tick();
      if (event.input() instanceof Add add) {
        tally.scores.merge(event.sender(), add.amount(), Integer::sum);
        tally.emit(new Ding(event.sender(), add.amount()));
      } else if (event.input() instanceof TakePrize) {
        tally.prizeTaken = true;
        tally.emit(new Ding(event.sender(), -1));
      } else if (event.input() instanceof Nap nap) {
        tally.sleepUntil(event.tick() + nap.ticks());
      } else {
        tally.finish(Result.win(event.sender()));
      }
    }

    @Override
    public void handleServerEvent(Tally tally, ServerEvent event) {
      if (event instanceof RoomEvent.Joined joined) {
        tally.scores.put(joined.player(), 0);
        tally.presence.add("joined " + joined.player().value());
      } else if (event instanceof RoomEvent.Away away) {
        tally.presence.add("away " + away.player().value());
      } else if (event instanceof RoomEvent.Back back) {
        tally.presence.add("back " + back.player().value());
      } else if (event instanceof RoomEvent.Left left) {
        tally.scores.remove(left.player());
        tally.presence.add("left " + left.player().value());
      } else if (event instanceof Solved solved) {
        tally.scores.merge(solved.player(), 5, Integer::sum);
      }
    }
  }

  /** Tells the first player a word, which anyone may guess. */
  static class WordKeeper implements Referee<Tally, Secrets> {
    @Override
    public void onTick(RefereeContext<Tally, Secrets> room) {
      if (room.secrets().word.isEmpty() && !room.state().players().isEmpty()) {
        room.secrets().word = "marker" + room.random().nextInt(1_000_000);
        room.tell(room.state().players().get(0).id(), new Word(room.secrets().word));
      }
    }

    @Override
    public void onRequest(RefereeContext<Tally, Secrets> room, PlayerId sender, Request request) {
      InvalidEvent.require(request.equals(new Guess(room.secrets().word)), "Wrong.");
      room.secrets().word = "";
      room.issue(new Solved(sender));
    }
  }

  static Game.Builder<Tally, Move> game(Rules rules) {
    return Game.builder("tally", TallyCodec.INSTANCE, Tally_MoveCodec.INSTANCE)
        .engine(rules)
        .serverEvents(Tally_SolvedCodec.INSTANCE)
        .requests(Tally_GuessCodec.INSTANCE)
        .privateMessages(Tally_WordCodec.INSTANCE);
  }

  static Game.Builder<Tally, Move> game() {
    return game(new Rules());
  }

  static HostedGame<Tally, Move> refereed(Game.Builder<Tally, Move> game) {
    return HostedGame.of(game.build()).withReferee(Tally_SecretsCodec.INSTANCE, new WordKeeper());
  }
}
