package dev.tactus.examples.sketch.browser;

import static dev.tactus.examples.sketch.rules.Studio.HEIGHT;
import static dev.tactus.examples.sketch.rules.Studio.WIDTH;

import dev.tactus.browser.Canvas;
import dev.tactus.engine.Player;
import dev.tactus.examples.sketch.rules.Ink;
import dev.tactus.examples.sketch.rules.Pen;
import dev.tactus.examples.sketch.rules.Studio;
import java.util.List;

/** Paints the drawing and what lies over it. */
final class Paper {
  private Paper() {}

  static String color(Ink ink) {
    return switch (ink) {
      case BLACK -> "#23262e";
      case RED -> "#e5484d";
      case YELLOW -> "#f5b301";
      case GREEN -> "#30a46c";
      case BLUE -> "#2f7de1";
      case PURPLE -> "#9b59d0";
      case BROWN -> "#96603a";
      case WHITE -> "#fffdf7";
    };
  }

  static void drawLines(Canvas canvas, List<Pen.Line> lines) {
    canvas.fill(color(Ink.WHITE));
    var context = canvas.context();
    // One path for each run of a colour: thousands of separate strokes would be slow on a phone.
    for (int at = 0; at < lines.size(); ) {
      Ink ink = lines.get(at).ink();
      context.beginPath();
      for (; at < lines.size() && lines.get(at).ink() == ink; at++) {
        Pen.Line line = lines.get(at);
        context.moveTo(line.x1(), line.y1());
        // Browsers draw no dot for a line of no length.
        context.lineTo(line.x2() + 0.01, line.y2());
      }
      context.setLineWidth(ink == Ink.WHITE ? 28 : 5);
      context.setStrokeStyle(color(ink));
      context.stroke();
    }
  }

  static void drawHint(Canvas canvas, String hint) {
    canvas.text(hint, WIDTH / 2.0, HEIGHT / 2.0, 22, "#a9a493");
  }

  static void drawSummary(Canvas canvas, Studio studio, Studio.Summary summary) {
    double middle = WIDTH / 2.0;
    canvas.roundRect(20, HEIGHT - 124, WIDTH - 40, 110, 14, "#1b2030e6");
    canvas.text("The word was", middle, HEIGHT - 104, 14, "#aab3c8");
    canvas.text(summary.word(), middle, HEIGHT - 73, 34, "white");
    var guesser = summary.guesser();
    Player artist = studio.player(studio.artist);
    String outcome;
    if (guesser != null) {
      outcome = canvas.fit(studio.nameOf(guesser), 16, WIDTH / 2.0) + " guessed it";
    } else {
      outcome = artist == null || artist.away() ? "The artist has gone" : "Nobody guessed it";
    }
    canvas.text(outcome, middle, HEIGHT - 36, 16, guesser == null ? "#ffb4a8" : "#8be3b0");
  }
}
