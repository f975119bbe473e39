package dev.tactus.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tactus.browser.Colors;
import dev.tactus.browser.GamePage;
import dev.tactus.browser.internal.PageWithoutBrowser.Item;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.examples.orbit.browser.OrbitPage;
import dev.tactus.examples.orbit.server.OrbitHost;
import dev.tactus.examples.puck.browser.PuckPage;
import dev.tactus.examples.puck.rules.Puck;
import dev.tactus.examples.puck.rules.RinkCodec;
import dev.tactus.examples.puck.rules.Steer;
import dev.tactus.examples.puck.rules.SteerCodec;
import dev.tactus.examples.puck.server.PuckHost;
import dev.tactus.examples.sketch.browser.SketchPage;
import dev.tactus.examples.sketch.rules.Guess;
import dev.tactus.examples.sketch.rules.Ink;
import dev.tactus.examples.sketch.server.SketchHost;
import dev.tactus.examples.snake.browser.SnakePage;
import dev.tactus.examples.snake.server.SnakeHost;
import dev.tactus.examples.tanks.browser.TanksPage;
import dev.tactus.examples.tanks.rules.Battle;
import dev.tactus.examples.tanks.rules.Order;
import dev.tactus.examples.tanks.rules.Square;
import dev.tactus.examples.tanks.rules.Tank;
import dev.tactus.examples.tanks.rules.Terrain;
import dev.tactus.examples.tanks.server.TanksHost;
import dev.tactus.testkit.TestRoom;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * What the examples' players are told, and what their controls do, in a room with a test's clock.
 */
class WhatPagesSayTest {
  private static final String RED = "#f0623f";
  private static final String BLUE = "#3f8cf0";

  private final TestRoom<Battle, Order> tanks = TestRoom.of(TanksHost.hosted(Terrain.open()));

  @Test
  void everyoneLearnsOfATurnThatRanOut() {
    var ann = open(TanksPage.PAGE, tanks, "Ann");
    var bob = open(TanksPage.PAGE, tanks, "Bob");
    boolean annBegins = tanks.state().isTurnOf(ann.player.id());
    assertThat(ann.toasts()).isEmpty();

    tanks.advanceSeconds(46);

    assertThat((annBegins ? ann : bob).toasts()).containsExactly("You ran out of time.");
    assertThat((annBegins ? bob : ann).toasts())
        .containsExactly((annBegins ? "Red" : "Blue") + " ran out of time.");
    assertThat((annBegins ? bob : ann).sounds()).hasSize(1);
  }

  @Test
  void aForfeitIsCountedDownAndExplainedAlsoToWhoeverComesLater() {
    var ann = open(TanksPage.PAGE, tanks, "Ann");
    tanks.join("Bob").disconnect();
    tanks.advanceSeconds(20);
    assertThat(ann.text())
        .anyMatch(line -> line.matches("Bob is away, and forfeits the seat in (39|40) s."));

    tanks.advanceSeconds(41);

    assertThat(ann.text())
        .contains("You win!", "Bob did not come back in time. The match was forfeited.");
    assertThat(rows(ann.card()))
        .extracting(Item::label, Item::color, Item::value, Item::note)
        .containsExactly(
            tuple("Ann", RED, "2000 + 2000", "you, host"),
            tuple("Bob", BLUE, "2000 + 2000", "left"));
    var bobAgain = open(TanksPage.PAGE, tanks, "Bob");
    assertThat(bobAgain.text()).contains("Ann wins", "The match was forfeited.");
  }

  @Test
  void aResultKeepsItsWinnersNameAfterTheWinnerHasLeft() {
    var watcher = new PageWithoutBrowser<>(TanksPage.PAGE, tanks.watch());
    var ann = tanks.join("Ann");
    tanks.join("Bob").leave();
    ann.leave();

    assertThat(watcher.text()).contains("Ann wins", "Bob left. The match was forfeited.");
  }

  @Test
  void aWaitingCardSaysWhatItWaitsForInTheGamesColours() {
    var ann = open(TanksPage.PAGE, tanks, "Ann");

    assertThat(ann.text()).anyMatch(line -> line.startsWith("1 more needed."));
    assertThat(rows(ann.card())).extracting(Item::color).containsExactly(RED);
  }

  @Test
  void aTankThatIsSpentSaysSoAndTheOtherStaysPut() {
    var ann = open(TanksPage.PAGE, tanks, "Ann");
    var bob = open(TanksPage.PAGE, tanks, "Bob");
    var page = tanks.state().isTurnOf(ann.player.id()) ? ann : bob;
    Tank tank = tanks.state().army(tanks.state().turn).get(0);
    var above = new Square(tank.square.column(), tank.square.row() - 2);
    Square other = tanks.state().army(tank.side).get(1).square;

    click(page, tanks, tank.square, above, above, new Square(other.column(), other.row() + 1));

    assertThat(page.toasts()).containsExactly("This tank has already moved in this turn.");
    assertThat(tanks.state().army(tank.side))
        .extracting(each -> each.square)
        .containsExactly(above, other);
  }

  @Test
  void aSecondShotIsRefusedAsSuch() {
    var ann = open(TanksPage.PAGE, tanks, "Ann");
    var bob = tanks.join("Bob");
    for (int column = 3; column <= 9; column += 2) {
      if (!ann.player.send(new Order.Move(0, new Square(column, 2)))) {
        bob.send(new Order.EndTurn());
        ann.player.send(new Order.Move(0, new Square(column, 2)));
      }
      if (column < 9) {
        ann.player.send(new Order.EndTurn());
      }
    }
    ann.toasts().clear();

    click(ann, tanks, new Square(9, 2), new Square(10, 2), new Square(10, 2));

    assertThat(ann.toasts()).containsExactly("This tank has already fired in this turn.");
  }

  @Test
  void anInputBeforeOrAfterTheMatchIsRefusedWithTheReason() {
    var room = TestRoom.of(PuckHost.HOSTED);
    var ann = open(PuckPage.PAGE, room, "Ann");
    ann.session.steer(1, 0, 0);
    room.advanceTicks(3);
    room.join("Bob").leave();
    ann.session.steer(0, 1, 0);
    room.advanceTicks(3);

    assertThat(ann.toasts())
        .containsExactly("The match has not started.", "Bob left.", "The match is over.");
    assertThat(ann.text()).contains("You win!", "Bob left. The empty team forfeits.");
  }

  @Test
  void aHeldDirectionStillSteersAfterTheLinkResumes() {
    var rink = TestRoom.of(PuckHost.HOSTED);
    rink.join("Bob");
    var ann = open(PuckPage.PAGE, rink, "Ann");
    holdRightThroughAnOutage(ann, rink);
    assertThat(rink.state().boxOf(ann.player.id()).steer).isEqualTo(new Steer(1, 0));

    // Orbit's is a continuous input.
    var space = TestRoom.of(OrbitHost.HOSTED);
    space.join("Bob");
    var cy = open(OrbitPage.PAGE, space, "Cy");
    holdRightThroughAnOutage(cy, space);
    assertThat(space.state().apeOf(cy.player.id()).walking).isEqualTo(1);
  }

  @Test
  void aSecondPlayerAtTheKeyboardIsAddedSteeredAndRemoved() {
    var space = TestRoom.of(OrbitHost.HOSTED);
    var ann = open(OrbitPage.PAGE, space, "Ann");
    ann.session.activateCard(ann.card().stream().map(Item::id).toList().indexOf("add-player"), "");
    space.advanceTicks(3);

    ann.session.steer(-1, 0, 1);
    ann.session.stick(0, 0.25, 0, 0);
    space.advanceTicks(3);

    assertThat(space.state().apes).extracting(ape -> ape.walking).containsExactly(0.25, -1.0);
    assertThat(rows(ann.panel())).extracting(Item::note).containsExactly("you, host", "you");
    ann.session.kick(Integer.parseInt(rows(ann.panel()).get(1).id()));
    space.advanceTicks(3);
    ann.session.steer(1, 0, 1);
    assertThat(ann.toasts()).containsExactly("Ann 2 left.");
  }

  @Test
  void aRematchSaysThatItWaitsForAnAbsentOpponent() {
    var room = TestRoom.of(PuckHost.HOSTED.withSetUp((rink, setup) -> Arrays.fill(rink.goals, 4)));
    var ann = open(PuckPage.PAGE, room, "Ann");
    var bob = room.join("Bob");
    ann.player.send(new Steer(0, 1));
    bob.send(new Steer(0, 1));
    room.advanceUntil(rink -> rink.result() != null, 30_000);
    bob.disconnect();
    ann.player.rematch();
    room.advanceSeconds(2);

    assertThat(ann.text()).contains("The rematch waits for an opponent.");
    assertThat(rows(ann.card())).extracting(Item::value).containsExactlyInAnyOrder("4", "5");
  }

  @Test
  void theHostIsShownAndKeepsThatPowerThroughAShortAbsence() {
    var room = TestRoom.of(SnakeHost.HOSTED);
    var ann = room.join("Ann");
    var bob = open(SnakePage.PAGE, room, "Bob");
    ann.disconnect();
    room.advanceSeconds(3);
    assertThat(rows(bob.panel()))
        .extracting(Item::label, Item::note, Item::id)
        .containsExactlyInAnyOrder(tuple("Ann", "host, away", ""), tuple("Bob", "you", ""));

    room.advanceSeconds(60);

    assertThat(bob.toasts()).containsOnlyOnce("You are the host now.");
  }

  @Test
  void aRoundsClockStandsStillWhileTheServerIsOutOfReach() {
    var room = TestRoom.of(SketchHost.hosted());
    var ann = room.join("Ann");
    var bob = open(SketchPage.PAGE, room, "Bob");
    ann.start();
    room.advanceSeconds(5);
    bob.panel();
    bob.player.disconnect();
    room.advanceSeconds(20);

    assertThat(bob.text()).anyMatch(line -> line.matches("Ann draws · 5[56] s"));
  }

  @Test
  void aGuesserCanTypeAtOnceAndIsNamedInTheChatInTheirColour() {
    var room = TestRoom.of(SketchHost.hosted());
    var ann = room.join("Bo");
    var bob = open(SketchPage.PAGE, room, "Bo b");
    ann.start();
    room.advanceTicks(2);
    bob.player.request(new Guess("no such word"));

    assertThat(bob.panel())
        .extracting(Item::kind, Item::value, Item::color, Item::note)
        .contains(
            tuple("field", "40", "", "focus"),
            tuple("line", "Bo b", Colors.of(bob.player.id()), ""));
  }

  @Test
  void chatShowsOnlyWhereTheServerHasItAndInTheGamesColours() {
    assertThat(open(TanksPage.PAGE, tanks, "Ann").text()).doesNotContain("Chat");
    var room = TestRoom.of(TanksHost.hosted(Terrain.open()).withChat());
    var ann = open(TanksPage.PAGE, room, "Ann");
    var bob = open(TanksPage.PAGE, room, "Bob");

    bob.session.activatePanel(bob.panel().size() - 1, "Good luck");
    room.advanceTicks(2);

    assertThat(ann.panel()).contains(new Item("line", "", "Bob: Good luck", "Bob", BLUE, ""));
  }

  @Test
  void aGameThatTakesInputsBeforeTheStartKeepsItsCanvasClear() {
    var game =
        Game.builder("teams", RinkCodec.INSTANCE, SteerCodec.INSTANCE)
            .engine(Puck.GAME.engine())
            .startsWhen(rink -> rink.boxes.values().stream().anyMatch(box -> box.steer.dx() == 1))
            .build();
    var room = TestRoom.of(game);
    var ann = open(GamePage.of(game, () -> (scene, canvas) -> {}), room, "Ann");
    assertThat(ann.card()).isEmpty();
    assertThat(ann.text()).contains("The match can start when everyone is ready.");

    ann.session.send(new Steer(1, 0));
    room.advanceTicks(5);

    assertThat(room.state().phase()).isEqualTo(Phase.RUNNING);
  }

  @Test
  void anArtistWhoLastErasedBeginsWithInk() {
    var room = TestRoom.of(SketchHost.hosted());
    var ann = open(SketchPage.PAGE, room, "Ann");
    room.join("Bob");
    ann.player.start();
    room.advanceSeconds(1);
    List<Item> panel = ann.panel();
    ann.session.activatePanel(panel.stream().map(Item::kind).toList().lastIndexOf("swatch"), "");
    ann.click(10, 10);
    room.advanceTicks(3);
    assertThat(room.state().lines.get(0).ink()).isEqualTo(Ink.WHITE);

    room.advanceSeconds(2 * 65);
    ann.click(10, 10);
    room.advanceTicks(3);

    assertThat(room.state().lines.get(0).ink()).isEqualTo(Ink.BLACK);
  }

  private static void holdRightThroughAnOutage(PageWithoutBrowser<?, ?> page, TestRoom<?, ?> room) {
    page.session.steer(1, 0, 0);
    room.advanceTicks(3);
    page.player.disconnect();
    page.session.draw();
    page.player.reconnect();
    for (int frame = 0; frame < 10; frame++) {
      page.session.draw();
      room.advanceTicks(1);
    }
  }

  private static void click(PageWithoutBrowser<?, ?> page, TestRoom<?, ?> room, Square... squares) {
    for (Square square : squares) {
      page.click(square.centerX(), square.centerY());
      room.advanceTicks(3);
    }
  }

  private static <S extends GameState, I> PageWithoutBrowser<S, I> open(
      GamePage<S, I> page, TestRoom<S, I> room, String name) {
    return new PageWithoutBrowser<>(page, room.join(name));
  }

  private static List<Item> rows(List<Item> items) {
    return items.stream().filter(item -> item.kind().equals("row")).toList();
  }
}
