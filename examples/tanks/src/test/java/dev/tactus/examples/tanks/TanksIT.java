package dev.tactus.examples.tanks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.examples.tanks.rules.Battle;
import dev.tactus.examples.tanks.rules.Order;
import dev.tactus.examples.tanks.rules.Side;
import dev.tactus.examples.tanks.rules.Square;
import dev.tactus.examples.tanks.server.TanksBot;
import dev.tactus.examples.tanks.server.TanksHost;
import dev.tactus.examples.tanks.server.TiledMap;
import dev.tactus.lobby.RoomHandle;
import dev.tactus.rng.Arc4Random;
import dev.tactus.server.TactusServer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TanksIT {
  private static final int MAX_ORDERS = 400;
  private static final int OPENING_ORDERS = 6;

  private final Arc4Random random = new Arc4Random("tanks");
  private final TactusServer server =
      TactusServer.create(
              config ->
                  config
                      .game(TanksHost.hosted(TiledMap.bundled()).withBotsAfterMillis(600_000))
                      .port(0))
          .start();

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void twoPagesMeetByQuickMatchAndPlayToAWinWhileAThirdWatches() {
    try (Browser browser = Browser.chromium()) {
      String address = server.address() + "/tanks/";
      Page ann = open(browser, address).type("#name", "Ann").click("#quick").awaitText("Ann");
      Page bob = open(browser, address).type("#name", "Bob").click("#quick").awaitText("Ann");
      Page watcher =
          open(browser, address + "?watch&room=" + room().info().name()).awaitText("Bob");

      Page first = onTurn(ann, bob).awaitText("Your turn");
      click(first, new Square(0, 0));
      first.awaitText("Tanks cannot climb mountains.");

      giveAnOrder(first, TanksBot.nextOrder(battle(), random));
      Object seat = first.status().get("player");
      first.reload().awaitText("Your turn");
      assertThat(first.status().get("player")).isEqualTo(seat);

      for (int orders = 0; orders < MAX_ORDERS && battle().result() == null; orders++) {
        // Bob gives up after the opening, which halves the test.
        Battle battle = battle();
        boolean passing = battle.turn == Side.EAST && orders > OPENING_ORDERS;
        giveAnOrder(
            onTurn(ann, bob), passing ? new Order.EndTurn() : TanksBot.nextOrder(battle, random));
      }
      Battle end = battle();
      assertThat(end.army(end.turn.enemy())).isEmpty();
      assertThat(watcher.text("#result")).contains(end.turn == Side.WEST ? "Ann" : "Bob");

      ann.click("#rematch");
      bob.click("#rematch");
      for (Page page : List.of(ann, bob, watcher)) {
        page.awaitText(" turn · ");
        page.await("tactus.status().checkedTick > arguments[0]", end.tick());
        assertThat(page.status().get("desyncs")).isEqualTo(0L);
        assertThat(page.errors()).isEmpty();
      }
    }
  }

  @Test
  void byTheDayAClosedPageComesBackToItsSeatAndAMissedDayLoses() {
    var skipped = new AtomicReference<>(Duration.ZERO);
    try (TactusServer daily =
            TactusServer.create(
                    config ->
                        config
                            .game(TanksHost.daily(TiledMap.bundled()))
                            .clock(() -> Instant.now().plus(skipped.get()))
                            .port(0))
                .start();
        Browser browser = Browser.chromium()) {
      String link = daily.address() + "/tanks-daily/?room=den";
      Page ann = open(browser, link).type("#name", "Ann").click("#join").awaitText("Ann");
      Page bob =
          open(browser, link).type("#name", "Bob").click("#join").awaitText("turn · 23 h 59 min");
      List.of(ann, bob).forEach(page -> page.driver().get("about:blank"));
      await().atMost(Duration.ofSeconds(60)).until(() -> daily.lobby().localRooms().isEmpty());

      skipped.set(Duration.ofHours(20));
      ann.driver().get(link);
      ann.awaitText("turn · 3 h 5").driver().get("about:blank");
      await().atMost(Duration.ofSeconds(60)).until(() -> daily.lobby().localRooms().isEmpty());
      skipped.set(Duration.ofHours(25));
      ann.driver().get(link);

      assertThat(ann.awaitText("ran out of time.").errors()).isEmpty();
    }
  }

  /** Opens a small window, because without a GPU each pixel costs time. */
  private static Page open(Browser browser, String address) {
    return browser.open(address).resize(360, 640, 1);
  }

  /** Clicks an order, and waits until the server has taken it. */
  private void giveAnOrder(Page page, Order order) {
    Battle before = battle();
    page.awaitText("Your turn");
    if (order instanceof Order.Move move) {
      click(page, before.tank(move.tank()).square);
      click(page, move.to());
    } else if (order instanceof Order.Shoot shoot) {
      click(page, before.tank(shoot.tank()).square);
      click(page, before.tank(shoot.target()).square);
    } else {
      page.click("#panel button[data-label='End turn']");
    }
    await()
        .pollInterval(Duration.ofMillis(10))
        .atMost(Duration.ofSeconds(90))
        .until(() -> !movesLeft(battle()).equals(movesLeft(before)));
    page.eval("new Promise(drawn => requestAnimationFrame(drawn))");
  }

  private static List<String> movesLeft(Battle battle) {
    return battle.tanks.stream().map(tank -> tank.stepsLeft + " " + tank.loaded).toList();
  }

  private static void click(Page page, Square square) {
    page.click(
        "#stage", (square.column() + 0.5) / Square.COLUMNS, (square.row() + 0.5) / Square.ROWS);
  }

  private Page onTurn(Page west, Page east) {
    return battle().turn == Side.WEST ? west : east;
  }

  private RoomHandle room() {
    return server.lobby().localRooms().get(0);
  }

  private Battle battle() {
    return (Battle) room().state().join();
  }
}
