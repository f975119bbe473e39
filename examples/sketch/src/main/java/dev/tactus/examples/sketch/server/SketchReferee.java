package dev.tactus.examples.sketch.server;

import static dev.tactus.engine.InvalidEvent.require;

import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.examples.sketch.rules.Guess;
import dev.tactus.examples.sketch.rules.Sketch;
import dev.tactus.examples.sketch.rules.Studio;
import dev.tactus.examples.sketch.rules.Verdict;
import dev.tactus.examples.sketch.rules.Word;
import dev.tactus.room.Referee;
import dev.tactus.room.RefereeContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** The secret half of sketch: picks the words and judges the guesses. */
final class SketchReferee implements Referee<Studio, Secrets> {
  // Long enough for a reload.
  private static final int ARTIST_GRACE_TICKS = 10 * Sketch.TICKS_PER_SECOND;
  private static final int MOST_SPEED_POINTS = 10;

  private final UnaryOperator<String> decompose;

  SketchReferee(UnaryOperator<String> decompose) {
    this.decompose = decompose;
  }

  @Override
  public void onTick(RefereeContext<Studio, Secrets> room) {
    Studio studio = room.state();
    if (!studio.isRoundOpen()) {
      return;
    }
    if (room.secrets().words.size() < studio.round) {
      room.secrets().words.add(unusedWord(room));
      room.tell(studio.artist, new Word(studio.round, room.secrets().word()));
      room.secrets().giveUpTick = 0;
    }
    int giveUpTick = giveUpTick(studio, room.secrets());
    if (studio.tick() >= giveUpTick) {
      room.issue(new Verdict.Abandoned(room.secrets().word()));
    } else if (isOver(studio)) {
      room.issue(new Verdict.Unsolved(room.secrets().word()));
    } else {
      room.wakeAt(Math.min(giveUpTick, studio.deadlineTick));
    }
  }

  @Override
  public void onRequest(RefereeContext<Studio, Secrets> room, PlayerId sender, Request request) {
    Studio studio = room.state();
    String text = ((Guess) request).text();
    require(
        studio.isRoundOpen() && !isOver(studio) && room.secrets().words.size() == studio.round,
        "Wait for the next round.");
    require(!sender.equals(studio.artist), "The artist may not guess.");
    require(!text.isBlank() && text.length() <= Guess.MAX_LENGTH, "A guess has 1 to 40 letters.");

    String word = room.secrets().word();
    if (letters(text).equals(letters(word))) {
      room.issue(new Verdict.Solved(sender, word));
      room.issue(new Verdict.Quick(sender, speedPoints(studio)));
    } else if (Words.areClose(letters(text), letters(word))) {
      room.issue(new Verdict.Close(sender));
    } else {
      room.issue(new Verdict.Wrong(sender, text));
    }
  }

  /** Notes whether the artist is away, and returns the tick at which the round is given up. */
  private static int giveUpTick(Studio studio, Secrets secrets) {
    Player artist = studio.player(studio.artist);
    if (artist == null) {
      return studio.tick();
    } else if (!artist.away()) {
      secrets.giveUpTick = 0;
      return Integer.MAX_VALUE;
    } else if (secrets.giveUpTick == 0) {
      secrets.giveUpTick = studio.tick() + ARTIST_GRACE_TICKS;
    }
    return secrets.giveUpTick;
  }

  /** Gives a point for each tenth of the round that is not yet over. */
  private static int speedPoints(Studio studio) {
    int ticksLeft = studio.deadlineTick - studio.tick();
    return 1 + (ticksLeft - 1) * MOST_SPEED_POINTS / studio.roundTicks;
  }

  private static boolean isOver(Studio studio) {
    return studio.tick() >= studio.deadlineTick || studio.player(studio.artist) == null;
  }

  private static String unusedWord(RefereeContext<Studio, Secrets> room) {
    List<String> words = new ArrayList<>(Doodles.words());
    // Bots can draw and recognise only the doodles.
    if (room.state().players().stream().noneMatch(Player::bot)) {
      words.addAll(Words.FOR_PEOPLE);
    }
    words.removeAll(room.secrets().words);
    return words.get(room.random().nextInt(words.size()));
  }

  /** Drops case, accents, spaces and punctuation. */
  private String letters(String text) {
    var letters = new StringBuilder();
    for (char symbol : decompose.apply(text).toUpperCase(Locale.ROOT).toCharArray()) {
      if (Character.isLetterOrDigit(symbol)) {
        letters.append(symbol);
      }
    }
    return letters.toString();
  }
}
