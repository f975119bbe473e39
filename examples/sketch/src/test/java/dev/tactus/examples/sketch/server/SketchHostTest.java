package dev.tactus.examples.sketch.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.examples.sketch.rules.Ink;
import dev.tactus.examples.sketch.rules.Pen;
import dev.tactus.examples.sketch.rules.Studio;
import dev.tactus.simulator.Simulator;
import dev.tactus.testkit.Determinism;
import dev.tactus.testkit.Matches;
import dev.tactus.testkit.TestRoom;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SketchHostTest {
  @Test
  void peersAgree() {
    Determinism.check(Matches.of(SketchHost.hosted()).count(4).ticks(2_500));
  }

  @Test
  void clientsConvergeOverAFaultyNetwork() {
    Simulator.of(SketchHost.hosted()).check(1, 5);
  }

  @Test
  void botsDrawAndGuessAmongThemselves() {
    var room = TestRoom.of(SketchHost.hosted());
    var ann = room.join("Ann");
    ann.addBot();
    ann.addBot();
    ann.start();
    room.advanceSeconds(66);
    assertThat(room.state().scores).as("nothing to go on while Ann drew nothing").isEmpty();

    room.advanceUntil(studio -> studio.summary != null, 1_800);
    assertThat(room.state().scores.values()).hasSize(2).contains(Studio.POINTS);
  }

  @Test
  void theBotRecognisesADoodleThatIsSmallerShakierAndAllBlack() {
    var random = new Random(1);
    for (Doodle doodle : Doodles.ALL) {
      List<Pen.Line> copy = new ArrayList<>();
      for (Pen.Line line : doodle.lines) {
        int dx = 200 + random.nextInt(7);
        int dy = random.nextInt(7);
        copy.add(
            new Pen.Line(
                Ink.BLACK,
                line.x1() / 2 + dx,
                line.y1() / 2 + dy,
                line.x2() / 2 + dx,
                line.y2() / 2 + dy));
      }

      assertThat(SketchBot.mostLike(new Outline(copy), Doodles.ALL).word).isEqualTo(doodle.word);
    }
  }

  @Test
  void everyDoodleFitsThePaperAndNoWordIsListedTwice() {
    List<String> words = new ArrayList<>(Doodles.words());
    words.addAll(Words.FOR_PEOPLE);

    assertThat(words)
        .doesNotHaveDuplicates()
        .allMatch(word -> word.matches("\\p{Ll}+( \\p{Ll}+)?"));
    assertThat(Doodles.ALL.stream().flatMap(doodle -> doodle.lines.stream()))
        .allMatch(line -> Math.min(line.x1(), line.y1()) >= 0 && line.y1() <= Studio.HEIGHT);
  }
}
