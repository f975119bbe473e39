package dev.tactus.fuzz;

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
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.State;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Referee;
import dev.tactus.room.RefereeContext;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A game with every kind of type and of message, whose own code never throws. */
@State
final class Specimen extends GameState {
  static final Game<Specimen, Move> GAME =
      Game.builder("specimen", SpecimenCodec.INSTANCE, Specimen_MoveCodec.INSTANCE)
          .serverEvents(Specimen_NoteCodec.INSTANCE)
          .requests(Specimen_NoteCodec.INSTANCE)
          .privateMessages(Specimen_NoteCodec.INSTANCE)
          .players(1, 4)
          .localPlayers(2)
          .continuous(Numbers.class)
          .engine(new Rules())
          .build();

  static final HostedGame<Specimen, Move> HOSTED =
      HostedGame.of(GAME)
          .withBots(() -> (state, me, controls) -> {})
          .withReferee(Specimen_PieceCodec.INSTANCE, new Echo());

  @Input
  sealed interface Move {}

  enum Signal implements Move {
    PASS,
    RESIGN,
    NAP
  }

  record Numbers(boolean flag, byte tiny, short small, long big, float single, double real)
      implements Move {}

  record Chain(char letter, List<Move> next, @Nullable Move otherwise) implements Move {}

  @SuppressWarnings("ArrayRecordComponent")
  record Bundle(byte[] seal, Set<Note> notes, Map<Note, int[]> marks) implements Move {}

  @Message
  record Note(String text) implements ServerEvent, Request, PrivateMessage {}

  @State
  static final class Piece {
    int moves;
    final int[] position = new int[2];
    Piece[] cargo = new Piece[1];
  }

  final Deque<Move> recent = new ArrayDeque<>();
  Map<PlayerId, Piece> pieces = new LinkedHashMap<>();
  final TreeSet<Integer> ticks = new TreeSet<>();
  EnumMap<Signal, Integer> signals = new EnumMap<>(Signal.class);

  private static final class Rules implements Engine<Specimen, Move> {
    @Override
    public void validate(Specimen state, Event<Move> event) {
      InvalidEvent.require(event.input() != Signal.PASS, "No passing.");
    }

    @Override
    public void handle(Specimen state, Event<Move> event) {
      state.recent.addFirst(event.input());
      if (state.recent.size() > 4) {
        state.recent.removeLast();
      }
      state.pieces.computeIfAbsent(event.sender(), unused -> new Piece()).moves++;
      state.ticks.add(state.tick());
      if (event.input() instanceof Signal signal) {
        state.signals.merge(signal, 1, Integer::sum);
        if (signal == Signal.RESIGN) {
          state.finish(Result.win(event.sender()));
        } else {
          state.sleepUntil(state.tick() + 5);
        }
      }
    }
  }

  private static final class Echo implements Referee<Specimen, Piece> {
    @Override
    public void onRequest(RefereeContext<Specimen, Piece> room, PlayerId sender, Request request) {
      room.secrets().moves++;
      room.tell(sender, (Note) request);
      room.issue((Note) request);
    }
  }
}
