package dev.tactus.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.GameState;
import dev.tactus.engine.State;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.Migration;
import dev.tactus.engine.codec.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MigrationTest {
  enum Side {
    CENTRE,
    RIGHT,
    LEFT
  }

  sealed interface Shot {}

  record Flick() implements Shot {}

  record Slap(int force) implements Shot {}

  static final class Paddle {
    int lives = 3;
    long x;
    Side side = Side.CENTRE;
  }

  @State
  static final class Rink extends GameState {
    final List<Paddle> paddles = new ArrayList<>();
    Shot last = new Flick();
    final List<Goal> goals = new ArrayList<>();
  }

  static final class Goal {
    final String team;
    String banner;

    Goal(String team) {
      this.team = team;
      banner = "Go, ".concat(team);
    }
  }

  /** Stores {@code json} as a build with the given types did, and opens it with today's. */
  private static Rink open(Migration migration, Object json, String... types) {
    var old = new Schema("schema 1 Rink\n" + String.join("\n", types));
    return migration.read(old, old.fromJson(json), MigrationTest_RinkCodec.INSTANCE);
  }

  private static Paddle paddle(Migration migration, String fields, Map<String, Object> json) {
    return open(
            migration,
            Map.of("paddles", List.of(json)),
            "class Rink paddles:list<Paddle>",
            "class Paddle " + fields,
            "enum Side LEFT RIGHT MIDDLE")
        .paddles
        .get(0);
  }

  @Test
  void fieldsMayBeAddedRemovedReorderedAndWidened() {
    Paddle paddle =
        paddle(
            Migration.byName(),
            "side:Side colour:string x:int",
            Map.of("side", "LEFT", "colour", "red", "x", 7));

    assertThat(List.of(paddle.lives, paddle.x, paddle.side)).containsExactly(3, 7L, Side.LEFT);
  }

  @Test
  void variantsAndTheHeadersFieldsAreMatchedByName() {
    Rink rink =
        open(
            Migration.byName(),
            Map.of("tactus", Map.of("tick", 90), "last", Map.of("$type", "Slap", "force", 9)),
            "class Rink tactus:Header last:Shot",
            "class Header tick:int",
            "sealed Shot Shot.Slap",
            "record Shot.Slap force:int");

    assertThat(rink.last).isEqualTo(new Slap(9));
    assertThat(rink.tick()).isEqualTo(90);
  }

  @Test
  void aNewFieldGetsWhatTheConstructorMakesOfTheOldOnes() {
    Rink rink =
        open(
            Migration.byName(),
            Map.of("goals", List.of(Map.of("team", "Red"))),
            "class Rink goals:list<Goal>",
            "class Goal team:string");

    assertThat(rink.goals.get(0).banner).isEqualTo("Go, Red");
  }

  @Test
  void aFieldThatLooksRenamedNeedsAStep() {
    Map<String, Object> json = Map.of("hearts", 1);

    assertThatThrownBy(() -> paddle(Migration.byName(), "hearts:int", json))
        .isInstanceOf(MalformedData.class)
        .hasMessageContaining("Migration.rename(\"Paddle\", \"hearts\", \"lives\")");
    Migration renamed = Migration.byName().rename("Paddle", "hearts", "lives");
    assertThat(paddle(renamed, "hearts:int", json).lives).isEqualTo(1);
    Migration dropped = Migration.byName().drop("Paddle", "hearts");
    assertThat(paddle(dropped, "hearts:int", json).lives).isEqualTo(3);
  }

  @Test
  void aConstantThatIsGoneNeedsAStep() {
    Map<String, Object> json = Map.of("side", "MIDDLE");

    assertThatThrownBy(() -> paddle(Migration.byName(), "side:Side", json))
        .hasMessage("paddles[0].side must be one of CENTRE, RIGHT, LEFT, not \"MIDDLE\"");
    Migration renamed = Migration.byName().rename("Side", "MIDDLE", "CENTRE");
    assertThat(paddle(renamed, "side:Side", json).side).isEqualTo(Side.CENTRE);
  }

  @Test
  void aNumberThatNoLongerFitsNeedsAStep() {
    Map<String, Object> json = Map.of("x", 2.5);
    Migration migration =
        Migration.byName()
            .rename("Side", "MIDDLE", "CENTRE")
            .change(
                "Paddle",
                fields -> {
                  if (fields.get("x") instanceof Double metres) {
                    fields.put("x", Math.round(metres * 1000));
                  }
                });

    assertThatThrownBy(() -> paddle(Migration.byName(), "x:double", json))
        .hasMessageStartingWith("paddles[0].x must be a whole number");
    assertThat(paddle(migration, "x:double", json).x).isEqualTo(2500);
  }

  @Test
  void aRecordsNewComponentHasNoDefault() {
    assertThatThrownBy(
            () ->
                open(
                    Migration.byName(),
                    Map.of("last", Map.of("$type", "Slap")),
                    "class Rink last:Shot",
                    "sealed Shot Slap",
                    "record Slap"))
        .hasMessageStartingWith("last.force is new and has no default");
  }
}
