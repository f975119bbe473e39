package dev.tactus.examples.sketch.server;

import dev.tactus.core.Bot;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.examples.sketch.rules.Guess;
import dev.tactus.examples.sketch.rules.Pen;
import dev.tactus.examples.sketch.rules.Sketch;
import dev.tactus.examples.sketch.rules.Studio;
import dev.tactus.examples.sketch.rules.Word;
import java.util.ArrayList;
import java.util.List;

/** Draws its doodle of the word, or guesses the doodle that the drawing is most like. */
public final class SketchBot implements Bot<Studio, Pen> {
  private static final int TICKS_A_LINE = 3;
  private static final int TICKS_A_GUESS = 4 * Sketch.TICKS_PER_SECOND;

  // People get a head start: it knows another bot's doodle at once.
  private static final int FIRST_GUESS_TICKS = 3 * TICKS_A_GUESS;

  private final List<Doodle> untried = new ArrayList<>();
  private Word word = new Word(0, "");
  private String lastRead = "";
  private int round;
  private int roundTicks;
  private int linesSent;

  @Override
  public void onMessage(PrivateMessage message) {
    word = (Word) message;
  }

  @Override
  public void act(Studio studio, PlayerId me, Controls<Pen> controls) {
    if (!studio.isRoundOpen() || round != studio.round) {
      round = studio.round;
      roundTicks = 0;
      linesSent = 0;
      untried.clear();
      untried.addAll(Doodles.ALL);
      return;
    }
    roundTicks++;
    if (me.equals(studio.artist)) {
      if (word.round() == round && roundTicks % TICKS_A_LINE == 0) {
        draw(controls);
      }
    } else {
      ruleOutLatestGuess(studio.log);
      if (roundTicks >= FIRST_GUESS_TICKS && controls.random().nextInt(TICKS_A_GUESS) == 0) {
        guess(new Outline(studio.lines), controls);
      }
    }
  }

  private void ruleOutLatestGuess(List<String> log) {
    String latest = log.isEmpty() ? "" : log.get(log.size() - 1);
    if (!latest.equals(lastRead)) {
      lastRead = latest;
      untried.removeIf(doodle -> latest.endsWith(": " + doodle.word));
    }
  }

  private void draw(Controls<Pen> controls) {
    for (Doodle doodle : Doodles.ALL) {
      if (doodle.word.equals(word.text()) && linesSent < doodle.lines.size()) {
        controls.send(doodle.lines.get(linesSent++));
      }
    }
  }

  private void guess(Outline drawing, Controls<Pen> controls) {
    if (!drawing.isBlank() && !untried.isEmpty()) {
      Doodle best = mostLike(drawing, untried);
      untried.remove(best);
      controls.request(new Guess(best.word));
    }
  }

  static Doodle mostLike(Outline drawing, List<Doodle> doodles) {
    Doodle best = doodles.get(0);
    double least = Double.MAX_VALUE;
    for (Doodle doodle : doodles) {
      double difference = drawing.differenceFrom(new Outline(doodle.lines));
      if (difference < least) {
        best = doodle;
        least = difference;
      }
    }
    return best;
  }
}
