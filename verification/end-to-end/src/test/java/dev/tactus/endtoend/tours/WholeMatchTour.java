package dev.tactus.endtoend.tours;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tactus.client.ClientListener;
import dev.tactus.client.JoinOptions;
import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.examples.legions.rules.Legions;
import dev.tactus.examples.legions.server.LegionsHost;
import dev.tactus.examples.orbit.rules.Space;
import dev.tactus.examples.orbit.server.OrbitHost;
import dev.tactus.examples.puck.rules.Rink;
import dev.tactus.examples.puck.server.PuckHost;
import dev.tactus.examples.sketch.rules.Guess;
import dev.tactus.examples.sketch.rules.Sketch;
import dev.tactus.examples.sketch.rules.Studio;
import dev.tactus.examples.sketch.rules.Word;
import dev.tactus.examples.sketch.server.SketchHost;
import dev.tactus.examples.snake.rules.Field;
import dev.tactus.examples.snake.server.SnakeHost;
import dev.tactus.examples.tanks.rules.Battle;
import dev.tactus.examples.tanks.rules.Order;
import dev.tactus.examples.tanks.rules.Side;
import dev.tactus.examples.tanks.rules.Square;
import dev.tactus.examples.tanks.server.TanksBot;
import dev.tactus.examples.tanks.server.TanksHost;
import dev.tactus.examples.tanks.server.TiledMap;
import dev.tactus.examples.tumble.rules.Tumble;
import dev.tactus.examples.tumble.server.TumbleHost;
import dev.tactus.jvm.TactusClient;
import dev.tactus.lobby.NewRoom;
import dev.tactus.rng.Arc4Random;
import dev.tactus.server.TactusServer;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/**
 * One whole match of each game in Firefox, with an audit of its start, middle and end. The screen
 * is an upright phone's, or what {@code -Dtactus.screen=WIDTHxHEIGHT} says.
 */
class WholeMatchTour {
  private static final String SCREEN = System.getProperty("tactus.screen", "390x760");
  private static final String NAME = "Maximiliana Wolfeschlegelsteinhausenbergerdorff";
  private static final String ROOM = "tour";

  @AutoClose private final Browser browser = Browser.firefox();

  @AutoClose
  private final TactusServer server =
      TactusServer.create(
              config ->
                  config
                      .game(SnakeHost.HOSTED)
                      .game(TanksHost.hosted(TiledMap.bundled()))
                      .game(SketchHost.hosted())
                      .game(OrbitHost.HOSTED)
                      .game(PuckHost.HOSTED)
                      .game(TumbleHost.HOSTED)
                      .game(LegionsHost.HOSTED)
                      .port(0))
          .start();

  @Test
  void theSmallGamesArePlayedToTheirEnds() {
    // Bots carry these two on while the others are played.
    Page puck = beginAgainstBots("puck", 1).drag("#stage", 0.5, 0.6, 0.5, 0.1);
    new Actions(puck.driver()).keyDown(Keys.ARROW_UP).perform();
    audit(puck, "puck-playing");
    Page orbit = beginAgainstBots("orbit", 3).drag("#stage", 0.4, 0.4, 0.6, 0.3);
    audit(orbit, "orbit-playing");

    playSnake();
    playTanks();
    playSketch();

    finish(orbit, "orbit");
    assertThat(((Space) state("orbit")).apes).anyMatch(ape -> ape.points >= 5);
    finish(puck, "puck");
    assertThat(((Rink) state("puck")).goals).contains(Rink.GOALS_TO_WIN);
  }

  @Test
  void theLargeGamesArePlayedToTheirEnds() {
    playShortMatch("tumble", new Tumble.Options(12));
    playShortMatch("legions", new Legions.Options(5));
  }

  private void playShortMatch(String game, Object options) {
    server.lobby().create(NewRoom.named(game, ROOM).options(options)).join();
    Page page = beginAgainstBots(game, 1);
    until(() -> state(game).phase() == Phase.RUNNING);
    audit(page.drag("#stage", 0.1, 0.2, 0.4, 0.8).click("#stage"), game + "-playing");
    finish(page, game);
  }

  /** Snake has no end but a crash, after which its player begins again. */
  private void playSnake() {
    try (Page page = enter("snake").click("#add-bot").click("#add-bot").press(Keys.ARROW_UP)) {
      until(() -> !((Field) state("snake")).snakes.get(0).alive);
      audit(page, "snake-crashed");
      page.click("#stage");
      until(() -> ((Field) state("snake")).snakes.get(0).alive);
      assertFaultless(page);
    }
  }

  private void playTanks() {
    Page page = beginAgainstBots("tanks", 1).awaitText("Your turn");
    audit(page, "tanks-playing");
    var random = new Arc4Random("tour");
    until(
        () -> {
          var battle = (Battle) state("tanks");
          if (battle.phase() == Phase.RUNNING && battle.turn == Side.WEST) {
            give(page.awaitText("Your turn"), battle, TanksBot.nextOrder(battle, random));
          }
          return battle.phase() == Phase.FINISHED;
        });
    assertThat(page.text("#ending")).endsWith("tanks are destroyed.");
    finish(page, "tanks");
  }

  private void give(Page page, Battle battle, Order order) {
    if (order instanceof Order.Move move) {
      click(page, battle.tank(move.tank()).square, move.to());
    } else if (order instanceof Order.Shoot shoot) {
      click(page, battle.tank(shoot.tank()).square, battle.tank(shoot.target()).square);
    } else {
      page.click("#panel button[data-label='End turn']");
    }
    until(() -> !movesLeft((Battle) state("tanks")).equals(movesLeft(battle)));
  }

  private static Object movesLeft(Battle battle) {
    return battle.tanks.stream().map(tank -> tank.stepsLeft + " " + tank.loaded).toList();
  }

  private static void click(Page page, Square... squares) {
    for (Square square : squares) {
      page.click(
          "#stage", (square.column() + 0.5) / Square.COLUMNS, (square.row() + 0.5) / Square.ROWS);
    }
  }

  private void playSketch() {
    Page page = enter("sketch");
    var options = JoinOptions.defaults().withRoom(ROOM).withName("Bo");
    try (var bo = TactusClient.join(Sketch.GAME, server.address(), options)) {
      Map<Integer, String> bosWords = new ConcurrentHashMap<>();
      bo.addListener(
          new ClientListener<>() {
            @Override
            public void onMessage(PrivateMessage message) {
              bosWords.put(((Word) message).round(), ((Word) message).text());
            }
          });
      audit(page.awaitText("Ready to start"), "sketch-waiting").click("#start");
      for (int round = 1; round < Studio.ROUNDS; round += 2) {
        String word = (String) page.await("panel.innerText.match(/Draw “(.+)”/)[1]");
        page.drag("#stage", 0.2, 0.7, 0.5, 0.2).drag("#stage", 0.5, 0.2, 0.8, 0.7);
        bo.request(new Guess("a tent?"));
        if (round == 1) {
          audit(page.awaitText("a tent?"), "sketch-drawing");
        }
        bo.request(new Guess(word));

        int bosRound = round + 1;
        until(() -> bosWords.containsKey(bosRound));
        page.awaitText("Bo draws")
            .press(bosWords.get(bosRound), Keys.ENTER)
            .awaitText("It was “" + bosWords.get(bosRound));
        if (round == 1) {
          page.screenshot(Audit.screenshotFile(SCREEN + "/sketch-solved"));
        }
      }
      finish(page, "sketch");
    }
  }

  private Page beginAgainstBots(String game, int bots) {
    Page page = audit(enter(game).awaitText("1 more needed"), game + "-waiting");
    for (int bot = 1; bot <= bots; bot++) {
      page.click("#add-bot").await("panel.querySelectorAll('.row').length > arguments[0]", bot);
    }
    return page;
  }

  private Page enter(String game) {
    String[] size = SCREEN.split("x", -1);
    return browser
        .open("about:blank")
        .resize(Integer.parseInt(size[0]), Integer.parseInt(size[1]), 1)
        .go(server.address() + "/" + game + "/?room=" + ROOM)
        .type("#name", NAME, Keys.ENTER)
        .awaitText("host");
  }

  private void finish(Page page, String game) {
    until(() -> state(game).phase() == Phase.FINISHED);
    assertThat(page.text("#result")).matches("You win!|A draw|.* wins?");
    assertFaultless(audit(page, game + "-result"));
    page.close();
  }

  private static void assertFaultless(Page page) {
    assertThat(page.awaitPlaying().status().get("desyncs")).isEqualTo(0L);
    assertThat(page.errors()).isEmpty();
  }

  private static Page audit(Page page, String name) {
    Audit.check(page, SCREEN + "/" + name);
    return page;
  }

  private GameState state(String game) {
    return server.lobby().room(game, ROOM).orElseThrow().state().join();
  }

  private static void until(Callable<Boolean> condition) {
    await()
        .atMost(Duration.ofMinutes(8))
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .until(condition);
  }
}
