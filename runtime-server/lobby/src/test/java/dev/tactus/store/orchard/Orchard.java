package dev.tactus.store.orchard;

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
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.State;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Referee;
import dev.tactus.room.RefereeContext;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A game whose rules must never change: the checked-in files of each format were played by them.
 */
@State
public final class Orchard extends GameState {
  public static final Game<Orchard, Move> GAME = game(3, "The tree is bare.");

  public int apples;
  public boolean night;
  public final Map<PlayerId, Integer> baskets = new LinkedHashMap<>();

  @Input
  public enum Move {
    PICK,
    SLEEP,
    FELL,
    FINISH
  }

  @Message
  public record Whisper(String words) implements Request {}

  @Message
  public record Echo(String words) implements PrivateMessage {}

  @Message
  public record Gust(int apples) implements ServerEvent {}

  @Message
  public record Options(String soil) {}

  @State
  public static final class Diary {
    public String entry = "";
  }

  public record Picked(PlayerId player) implements Effect {}

  /** Returns a build of the game. Another {@code growth} plays differently; other words do not. */
  public static Game<Orchard, Move> game(int growth, String whenBare) {
    return Game.builder("orchard", OrchardCodec.INSTANCE, Orchard_MoveCodec.INSTANCE)
        .engine(new Rules(growth, whenBare))
        .requests(Orchard_WhisperCodec.INSTANCE)
        .privateMessages(Orchard_EchoCodec.INSTANCE)
        .serverEvents(Orchard_GustCodec.INSTANCE)
        .options(Orchard_OptionsCodec.INSTANCE, new Options("loam"))
        .build();
  }

  public static HostedGame<Orchard, Move> hosted(Game<Orchard, Move> game) {
    return HostedGame.of(game).withReferee(Orchard_DiaryCodec.INSTANCE, new Gardener());
  }

  private record Rules(int growth, String whenBare) implements Engine<Orchard, Move> {
    @Override
    public void update(Orchard orchard) {
      if (orchard.apples < 0) {
        throw new IllegalStateException("The tree fell");
      }
      orchard.apples += orchard.random().nextInt(growth);
      if (orchard.night) {
        orchard.sleep();
      }
    }

    @Override
    public void validate(Orchard orchard, Event<Move> event) {
      InvalidEvent.require(event.input() != Move.PICK || orchard.apples > 0, whenBare);
    }

    @Override
    public void handle(Orchard orchard, Event<Move> event) {
      switch (event.input()) {
        case PICK -> {
          orchard.apples--;
          orchard.baskets.merge(event.sender(), 1, Integer::sum);
          orchard.emit(new Picked(event.sender()));
        }
        case SLEEP -> orchard.night = !orchard.night;
        case FELL -> orchard.apples = -1;
        case FINISH -> orchard.finish(Result.draw());
      }
    }

    @Override
    public void handleServerEvent(Orchard orchard, ServerEvent event) {
      if (event instanceof Gust gust) {
        orchard.apples += gust.apples();
      }
    }
  }

  private static final class Gardener implements Referee<Orchard, Diary> {
    @Override
    public void onRequest(RefereeContext<Orchard, Diary> room, PlayerId sender, Request request) {
      room.secrets().entry = ((Whisper) request).words();
      room.tell(sender, new Echo(room.secrets().entry));
      room.issue(new Gust(5));
    }
  }
}
