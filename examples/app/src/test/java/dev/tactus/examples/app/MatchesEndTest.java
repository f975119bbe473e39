package dev.tactus.examples.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.examples.legions.rules.Legions;
import dev.tactus.examples.legions.server.LegionsHost;
import dev.tactus.examples.orbit.server.OrbitHost;
import dev.tactus.examples.puck.rules.Rink;
import dev.tactus.examples.puck.server.PuckHost;
import dev.tactus.examples.sketch.server.SketchHost;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.server.SnakeHost;
import dev.tactus.examples.tanks.server.TanksHost;
import dev.tactus.examples.tanks.server.TiledMap;
import dev.tactus.examples.tumble.rules.Tumble;
import dev.tactus.examples.tumble.server.TumbleHost;
import dev.tactus.room.HostedGame;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** However people come and go, a match ends with the result that its scores give. */
@PropertyDefaults(tries = 20, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class MatchesEndTest {
  private static final int HAPPENINGS = 8;
  private static final int LONGEST_MATCH_SECONDS = 20 * 60;

  @Property(seed = "1")
  void puckIsWonByTheTeamWithFiveGoals(@ForAll long seed) {
    check(
        PuckHost.HOSTED,
        seed,
        rink -> those(rink, player -> rink.goals[rink.boxOf(player).team] == Rink.GOALS_TO_WIN));
  }

  @Property(seed = "1")
  void orbitIsWonByWhoeverHasEnoughPoints(@ForAll long seed) {
    check(
        OrbitHost.HOSTED,
        seed,
        space -> those(space, player -> space.apeOf(player).points >= space.pointsToWin));
  }

  @Property(seed = "1")
  void tanksIsWonByWhoeverHasTanksLeft(@ForAll long seed) {
    check(
        TanksHost.hosted(TiledMap.bundled()),
        seed,
        battle -> those(battle, player -> !battle.army(battle.sides.get(player)).isEmpty()));
  }

  @Property(seed = "1")
  void sketchIsWonByTheBestScoreUnlessAllShareIt(@ForAll long seed) {
    check(SketchHost.hosted(), seed, studio -> leadersUnlessAll(studio, studio::scoreOf));
  }

  @Property(seed = "1", tries = 4)
  void tumbleIsWonByTheMostPointsUnlessAllShareThem(@ForAll long seed) {
    check(
        new Party<>(TumbleHost.HOSTED, new Tumble.Options(15), seed),
        20,
        harbour -> leadersUnlessAll(harbour, player -> harbour.droneOf(player).points));
  }

  @Property(seed = "1", tries = 4)
  void legionsIsWonByTheMostPointsUnlessBothShareThem(@ForAll long seed) {
    check(
        new Party<>(LegionsHost.HOSTED, new Legions.Options(5), seed),
        60,
        campaign -> leadersUnlessAll(campaign, player -> campaign.armyOf(player).points));
  }

  @Property(seed = "1")
  void snakeHasNoEndAndKeepsAScoreForEachPlayer(@ForAll long seed) {
    var party = new Party<>(SnakeHost.HOSTED, null, seed);
    party.comeAndGo(HAPPENINGS);
    party.play(70);

    Field field = party.state();
    assertThat(field.phase()).isEqualTo(Phase.RUNNING);
    assertThat(field.snakes)
        .allMatch(snake -> snake.bestLength >= snake.length && snake.length > 0)
        .extracting(snake -> snake.player)
        .isEqualTo(those(field, player -> true));
  }

  private static <S extends GameState, I> void check(
      HostedGame<S, I> hosted, long seed, Function<S, List<PlayerId>> winnersByScore) {
    check(new Party<>(hosted, null, seed), LONGEST_MATCH_SECONDS, winnersByScore);
  }

  private static <S extends GameState, I> void check(
      Party<S, I> party, int longestSeconds, Function<S, List<PlayerId>> winnersByScore) {
    party.comeAndGo(HAPPENINGS);
    party.play(longestSeconds);

    S state = party.state();
    List<Player> players = state.players();
    if (state.phase() == Phase.WAITING) {
      // The page's card says how many more are needed, or that it waits for the host.
      assertThat(players.stream().allMatch(Player::bot) || players.size() < party.minPlayers())
          .as("a reason for %s to wait", players)
          .isTrue();
      return;
    }
    assertThat(state.phase()).isEqualTo(Phase.FINISHED);
    assertThat(state.result().winners())
        .isEqualTo(
            party.endedAsAPlayerLeft()
                ? those(state, player -> true)
                : winnersByScore.apply(state));
  }

  private static List<PlayerId> leadersUnlessAll(GameState state, ToIntFunction<PlayerId> score) {
    int best = state.players().stream().map(Player::id).mapToInt(score).max().orElse(0);
    List<PlayerId> leaders = those(state, player -> score.applyAsInt(player) == best);
    return leaders.size() == state.players().size() ? List.of() : leaders;
  }

  private static List<PlayerId> those(GameState state, Predicate<PlayerId> chosen) {
    return state.players().stream().map(Player::id).filter(chosen).toList();
  }
}
