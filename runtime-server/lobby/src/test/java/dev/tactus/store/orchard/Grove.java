package dev.tactus.store.orchard;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Message;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.State;
import dev.tactus.engine.codec.Migration;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Referee;
import java.util.LinkedHashMap;
import java.util.Map;

/** A later build of {@link Orchard}, with fields added, removed, moved and renamed. */
@State
public final class Grove extends GameState {
  public static final Game<Grove, Orchard.Move> GAME =
      Game.builder("orchard", GroveCodec.INSTANCE, Orchard_MoveCodec.INSTANCE)
          .engine(new Engine<>() {})
          .privateMessages(Grove_EchoCodec.INSTANCE)
          .options(Grove_OptionsCodec.INSTANCE, new Options(0, "loam"))
          .build();

  public static final HostedGame<Grove, Orchard.Move> UNAIDED =
      HostedGame.of(GAME).withReferee(Grove_DiaryCodec.INSTANCE, new Referee<>() {});

  private static final Migration MIGRATION =
      Migration.byName()
          .rename("Orchard", "apples", "fruit")
          .change("Orchard.Echo", fields -> fields.put("loudness", 1))
          .change("Orchard.Options", fields -> fields.put("acres", 40));

  public static final HostedGame<Grove, Orchard.Move> HOSTED = UNAIDED.withMigration(MIGRATION);

  public final Map<PlayerId, Integer> baskets = new LinkedHashMap<>();
  public String season = "spring";
  public int fruit;

  @Message
  public record Echo(int loudness, String words) implements PrivateMessage {}

  @Message
  public record Options(int acres, String soil) {}

  @State
  public static final class Diary {
    public int pages = 100;
    public String entry = "";
  }
}
