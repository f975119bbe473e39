package dev.tactus.examples.sketch.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Result;
import dev.tactus.examples.sketch.rules.Guess;
import dev.tactus.examples.sketch.rules.Ink;
import dev.tactus.examples.sketch.rules.Pen;
import dev.tactus.examples.sketch.rules.Sketch;
import dev.tactus.examples.sketch.rules.Studio;
import dev.tactus.examples.sketch.rules.Studio.Summary;
import dev.tactus.examples.sketch.rules.Word;
import dev.tactus.testkit.TestPlayer;
import dev.tactus.testkit.TestRoom;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SketchTest {
  private static final Pen.Line RED_LINE = new Pen.Line(Ink.RED, 10, 10, 20, 30);

  private final TestRoom<Studio, Pen> room = TestRoom.of(SketchHost.hosted());
  private final TestPlayer<Studio, Pen> ann = room.join("Ann");
  private final TestPlayer<Studio, Pen> bob = room.join("Bob");
  private final TestPlayer<Studio, Pen> cy = room.join("Cy");
  private final List<TestPlayer<Studio, Pen>> players = List.of(ann, bob, cy);

  @BeforeEach
  void start() {
    ann.start();
    room.advanceTicks(2);
  }

  @Test
  void aMatchNeedsTwoPlayers() {
    var alone = TestRoom.of(SketchHost.hosted()).join("Ann");

    assertThat(alone.start()).isFalse();
  }

  @Test
  void onlyTheArtistIsToldTheWord() {
    var spectator = room.watch();
    byte[] state = Sketch.GAME.stateCodec().toBytes(room.state());

    assertThat(ann.messages()).containsExactly(new Word(1, word()));
    assertThat(bob.messages()).isEmpty();
    assertThat(spectator.messages()).isEmpty();
    assertThat(new String(state, UTF_8)).contains("Ann").doesNotContain(word());
  }

  @Test
  void anArtistWhoResumesIsToldAgain() {
    ann.disconnect();
    ann.reconnect();

    assertThat(ann.messages()).containsExactly(new Word(1, word()), new Word(1, word()));
  }

  @Test
  void theFirstRightGuessEarnsFivePointsEachAndTheGuesserMoreForSpeed() {
    bob.client().request(new Guess(word()));
    cy.request(new Guess(word()));

    assertThat(scores()).containsExactly(5, 15, 0);
    assertThat(cy.refusals()).containsExactly("Wait for the next round.");
    assertThat(room.state().summary).isEqualTo(new Summary(word(), bob.id()));
  }

  @Test
  void anyNumberOfWrongGuessesCostsNothing() {
    for (int guess = 0; guess < 100; guess++) {
      assertThat(bob.request(new Guess("no. " + guess))).isTrue();
    }
    assertThat(room.state().log).hasSize(40).endsWith("Bob: no. 99");

    bob.request(new Guess(word()));
    assertThat(scores()).containsExactly(5, 15, 0);
  }

  @Test
  void caseAccentsAndStraySpacesDoNotMatter() {
    String typed = word().toUpperCase(Locale.ROOT).replace("A", "À").replace("E", "E\u0301");
    bob.request(new Guess("  " + typed.charAt(0) + "\u0308\u00a0 " + typed.substring(1) + "\t"));

    assertThat(scores()).containsExactly(5, 15, 0);
  }

  @Test
  void aWrongGuessShowsAsTypedUnlessItHoldsTheWord() {
    bob.request(new Guess("<b>猫</b> 🐈"));
    bob.request(new Guess("two " + word() + "s"));

    assertThat(room.state().log).containsExactly("Bob: <b>猫</b> 🐈", "≈ Bob is close");
    assertThat(scores()).containsOnly(0);
  }

  @Test
  void theArtistAndSpectatorsDoNotGuessAndAGuessIsShort() {
    assertThat(ann.request(new Guess(word()))).isFalse();
    assertThat(room.watch().request(new Guess(word()))).isFalse();
    assertThat(bob.request(new Guess(" "))).isFalse();
    assertThat(bob.request(new Guess("x".repeat(41)))).isFalse();
    assertThat(room.state().log).isEmpty();
  }

  @Test
  void aRoundEndsAfterSixtySecondsWithASummary() {
    room.advanceSeconds(59);
    assertThat(room.state().summary).isNull();
    room.advanceSeconds(1);

    assertThat(room.state().summary).isEqualTo(new Summary(word(), null));
    assertThat(bob.request(new Guess(word()))).isFalse();
    assertThat(ann.send(RED_LINE)).isFalse();
    assertThat(scores()).containsOnly(0);
  }

  @Test
  void aLateJoinerSeesEveryStrokeInItsColour() {
    var blueLine = new Pen.Line(Ink.BLUE, 0, 0, Studio.WIDTH, Studio.HEIGHT);
    ann.send(RED_LINE);
    ann.send(blueLine);

    assertThat(room.join("Di").client().confirmedState().lines).containsExactly(RED_LINE, blueLine);
  }

  @Test
  void onlyTheArtistDrawsAndClearsAndOnlyOnThePaper() {
    ann.send(RED_LINE);
    assertThat(bob.send(RED_LINE)).isFalse();
    assertThat(bob.send(new Pen.Clear())).isFalse();
    assertThat(ann.send(new Pen.Line(Ink.RED, -1, 0, 5, 5))).isFalse();
    assertThat(room.state().lines).containsExactly(RED_LINE);

    ann.send(new Pen.Clear());
    assertThat(room.state().lines).isEmpty();
  }

  @Test
  void playersTakeTurnsForEightRoundsAndTheBestScoreWins() {
    List<Integer> artists = new ArrayList<>();
    while (room.state().phase() == Phase.RUNNING) {
      assertThat(room.state().lines).isEmpty();
      artists.add(room.state().artist.value());
      artist().send(RED_LINE);
      solveAndMoveOn(artist().equals(cy) ? bob : cy);
    }

    assertThat(artists).containsExactly(0, 1, 2, 0, 1, 2, 0, 1);
    assertThat(scores()).containsExactly(15, 45, 100);
    assertThat(room.state().result()).isEqualTo(Result.win(cy.id()));
  }

  @Test
  void noWordComesTwiceInAMatch() {
    // A bot narrows the choice to 26 words, among which most of these matches would repeat one.
    for (int seed = 0; seed < 10; seed++) {
      var other = TestRoom.of(SketchHost.hosted(), null, seed);
      var host = other.join("Ann");
      host.addBot();
      host.start();
      List<String> words = new ArrayList<>();
      while (other.state().phase() == Phase.RUNNING) {
        other.advanceUntil(studio -> studio.summary != null, 2_000);
        words.add(other.state().summary.word());
        other.advanceSeconds(6);
      }

      assertThat(words).hasSize(8).doesNotHaveDuplicates();
    }
  }

  @Test
  void aPlayerWhoIsAwayMissesATurn() {
    bob.disconnect();
    solveAndMoveOn(cy);

    assertThat(room.state().artist).isEqualTo(cy.id());
  }

  @Test
  void theRoundEndsIfTheArtistLeavesAndTheMatchIfOnlyOneIsLeft() {
    String word = word();
    ann.leave();
    room.advanceTicks(1);
    assertThat(room.state().summary).isEqualTo(new Summary(word, null));
    assertThat(room.state().log).containsExactly("✗ The artist has gone. It was: " + word);

    bob.leave();
    assertThat(room.state().result()).isEqualTo(Result.win(cy.id()));
  }

  @Test
  void ofTwoPlayersTheQuickerGuesserWins() {
    cy.leave();
    while (room.state().phase() == Phase.RUNNING) {
      room.advanceSeconds(artist().equals(ann) ? 50 : 20);
      solveAndMoveOn(artist().equals(ann) ? bob : ann);
    }

    assertThat(scores()).containsExactly(68, 48, 0);
    assertThat(room.state().result()).isEqualTo(Result.win(ann.id()));
  }

  @Test
  void aRoundWhoseArtistStaysAwayPassesToSomeonePresent() {
    ann.disconnect();
    room.advanceSeconds(8);
    ann.reconnect();
    ann.disconnect();
    room.advanceSeconds(8);
    assertThat(room.state().isRoundOpen()).isTrue();

    room.advanceSeconds(3);
    assertThat(room.state().log).containsExactly("✗ The artist has gone. It was: " + word());
    room.advanceSeconds(5);
    assertThat(room.state().artist).isEqualTo(bob.id());
  }

  @Test
  void theFirstArtistIsSomeonePresent() {
    var other = TestRoom.of(SketchHost.hosted());
    other.join("Gone").disconnect();
    var second = other.join("Second");
    while (other.state().phase() == Phase.WAITING) {
      other.join("Another");
    }

    assertThat(other.state().artist).isEqualTo(second.id());
  }

  @Test
  void aSlipOrAPartOfTheWordIsCloseAndAnotherWordIsNot() {
    assertThat(List.of("chimne", "chimny", "chimeny", "himney", "chimnney", "chimneys", "chim"))
        .allMatch(guess -> Words.areClose(guess, "chimney"));
    assertThat(List.of("", "c", "him", "monkey", "chicken"))
        .noneMatch(guess -> Words.areClose(guess, "chimney"));
    assertThat(Words.areClose("cup", "cat")).isFalse();

    bob.request(new Guess(word().substring(1)));
    assertThat(room.state().log).containsExactly("≈ Bob is close");
  }

  private void solveAndMoveOn(TestPlayer<Studio, Pen> guesser) {
    assertThat(guesser.request(new Guess(word()))).isTrue();
    room.advanceSeconds(6);
  }

  private TestPlayer<Studio, Pen> artist() {
    PlayerId artist = room.state().artist;
    return players.get(artist.value());
  }

  private String word() {
    var messages = artist().messages();
    return ((Word) messages.get(messages.size() - 1)).text();
  }

  private List<Integer> scores() {
    return players.stream().map(player -> room.state().scoreOf(player.id())).toList();
  }
}
