package dev.tactus.examples.sketch.browser;

import dev.tactus.browser.Canvas;
import dev.tactus.browser.Panel;
import dev.tactus.browser.Pointer;
import dev.tactus.browser.Scene;
import dev.tactus.browser.View;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.examples.sketch.rules.Guess;
import dev.tactus.examples.sketch.rules.Ink;
import dev.tactus.examples.sketch.rules.Pen;
import dev.tactus.examples.sketch.rules.Sketch;
import dev.tactus.examples.sketch.rules.Studio;
import dev.tactus.examples.sketch.rules.Word;

/** Gives the artist a pen and the word, and the others a field for their guesses. */
final class SketchView implements View<Studio, Pen> {
  // A mouse can report 1,000 times a second, far more than a room accepts or a drawing needs.
  private static final double SECONDS_A_LINE = 0.015;

  private Word word = new Word(0, "");
  private Ink ink = Ink.BLACK;
  private boolean roundWasOpen;
  private boolean penDown;
  private int penX;
  private int penY;
  private double sentAtSeconds;

  @Override
  public void privateMessage(Scene<Studio, Pen> scene, PrivateMessage message) {
    word = (Word) message;
    if (ink == Ink.WHITE) {
      ink = Ink.BLACK; // There is nothing to erase on a new sheet.
    }
  }

  @Override
  public void draw(Scene<Studio, Pen> scene, Canvas canvas) {
    Studio studio = scene.current();
    if (studio.isRoundOpen() != roundWasOpen) {
      roundWasOpen = studio.isRoundOpen();
      roundChanged(scene, studio);
    }
    Paper.drawLines(canvas, studio.lines);
    if (studio.summary != null) {
      Paper.drawSummary(canvas, studio, studio.summary);
    } else if (studio.isRoundOpen() && studio.lines.isEmpty()) {
      Paper.drawHint(canvas, isDrawing(scene) ? "Draw here" : "Waiting for the first stroke");
    }
  }

  private void roundChanged(Scene<Studio, Pen> scene, Studio studio) {
    if (studio.summary != null) {
      scene.play(studio.summary.guesser() == null ? SketchSounds.UNSOLVED : SketchSounds.SOLVED);
    } else if (isDrawing(scene)) {
      scene.play(SketchSounds.YOUR_TURN);
    }
  }

  @Override
  public String ending(Scene<Studio, Pen> scene) {
    Studio studio = scene.current();
    return studio.round == Studio.ROUNDS && studio.summary != null
        ? "All " + Studio.ROUNDS + " rounds are played."
        : "Too few players were left to go on.";
  }

  @Override
  public void describe(Scene<Studio, Pen> scene, Panel panel) {
    Studio studio = scene.current();
    if (studio.phase() == Phase.RUNNING) {
      int seconds = (int) Math.ceil((studio.deadlineTick - scene.time()) / Sketch.TICKS_PER_SECOND);
      panel.heading("Round " + studio.round + " of " + Studio.ROUNDS);
      panel.banner(task(scene) + " · " + Math.max(0, seconds) + "\u00a0s");
      if (isDrawing(scene)) {
        for (Ink each : Ink.values()) {
          panel.swatch(Paper.color(each), each == ink, () -> ink = each);
        }
        panel.button("Clear", () -> scene.send(new Pen.Clear()));
      } else if (scene.me() != null) {
        panel.prompt("Your guess", Guess.MAX_LENGTH, text -> scene.request(new Guess(text)));
      }
    }
    if (!studio.log.isEmpty()) {
      panel.log(studio.log);
    }
    panel.heading("Scores");
    for (Player player : studio.players()) {
      boolean drawing = studio.isRoundOpen() && player.id().equals(studio.artist);
      panel.player(player, (drawing ? "✎ " : "") + studio.scoreOf(player.id()));
    }
  }

  private String task(Scene<Studio, Pen> scene) {
    Studio studio = scene.current();
    if (studio.summary != null) {
      return "It was “" + studio.summary.word() + "”";
    } else if (isDrawing(scene)) {
      return word.round() == studio.round ? "Draw “" + word.text() + "”" : "Get ready";
    }
    return studio.nameOf(studio.artist) + " draws";
  }

  @Override
  public void pointer(Scene<Studio, Pen> scene, Pointer pointer) {
    int x = (int) Math.max(0, Math.min(Studio.WIDTH, pointer.x()));
    int y = (int) Math.max(0, Math.min(Studio.HEIGHT, pointer.y()));
    Pointer.Action action = pointer.action();
    if (!isDrawing(scene) || action == Pointer.Action.CANCEL) {
      penDown = false;
    } else if (action == Pointer.Action.DOWN) {
      penDown = true;
      penX = x;
      penY = y;
      lineTo(scene, x, y);
    } else if (penDown && action == Pointer.Action.UP) {
      penDown = false;
      lineTo(scene, x, y);
    } else if (penDown && scene.seconds() - sentAtSeconds >= SECONDS_A_LINE) {
      lineTo(scene, x, y);
    }
  }

  private void lineTo(Scene<Studio, Pen> scene, int x, int y) {
    scene.send(new Pen.Line(ink, penX, penY, x, y));
    penX = x;
    penY = y;
    sentAtSeconds = scene.seconds();
  }

  private static boolean isDrawing(Scene<Studio, Pen> scene) {
    return scene.current().isRoundOpen() && scene.current().artist.equals(scene.me());
  }
}
