package dev.tactus.examples.sketch.rules;

import static dev.tactus.engine.InvalidEvent.require;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Result;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.Setup;
import java.util.ArrayList;
import java.util.List;

/** The public half of sketch: turns, the drawing and the scores. The referee ends each round. */
final class SketchEngine implements Engine<Studio, Pen> {
  private static final int SUMMARY_TICKS = 5 * Sketch.TICKS_PER_SECOND;
  private static final int MAX_LOG_LINES = 40;
  private static final int MAX_LINES = 5_000;

  @Override
  public void setUp(Studio studio, Setup setup) {
    int roundSeconds = setup.options(Sketch.Options.class).roundSeconds();
    require(roundSeconds >= 10 && roundSeconds <= 600, "A round lasts from 10 to 600 seconds.");
    studio.roundTicks = roundSeconds * setup.ticksPerSecond();
  }

  @Override
  public void validate(Studio studio, Event<Pen> event) {
    require(event.sender().equals(studio.artist), "Only the artist may draw.");
    require(studio.isRoundOpen(), "The round is over.");
    if (event.input() instanceof Pen.Line line) {
      require(
          isOnPaper(line.x1(), line.y1()) && isOnPaper(line.x2(), line.y2()),
          "That is off the paper.");
      require(studio.lines.size() < MAX_LINES, "The paper is full. Clear it to go on.");
    }
  }

  private static boolean isOnPaper(int x, int y) {
    return x >= 0 && x <= Studio.WIDTH && y >= 0 && y <= Studio.HEIGHT;
  }

  @Override
  public void handle(Studio studio, Event<Pen> event) {
    if (event.input() instanceof Pen.Line line) {
      studio.lines.add(line);
    } else {
      studio.lines.clear();
    }
  }

  @Override
  public void handleServerEvent(Studio studio, ServerEvent event) {
    if (event instanceof RoomEvent.Started) {
      beginRound(studio, present(studio).get(0).id());
    } else if (event instanceof RoomEvent.Left left) {
      studio.scores.remove(left.player());
      if (studio.phase() == Phase.RUNNING && studio.players().size() < 2) {
        finish(studio);
      }
    } else if (event instanceof Verdict.Wrong wrong) {
      log(studio, studio.nameOf(wrong.guesser()) + ": " + wrong.guess());
    } else if (event instanceof Verdict.Close close) {
      log(studio, "≈ " + studio.nameOf(close.guesser()) + " is close");
    } else if (event instanceof Verdict.Solved solved) {
      studio.scores.merge(solved.guesser(), Studio.POINTS, Integer::sum);
      studio.scores.merge(studio.artist, Studio.POINTS, Integer::sum);
      log(studio, "✓ " + studio.nameOf(solved.guesser()) + " got it: " + solved.word());
      endRound(studio, new Studio.Summary(solved.word(), solved.guesser()));
    } else if (event instanceof Verdict.Unsolved unsolved) {
      log(studio, "✗ Nobody got it: " + unsolved.word());
      endRound(studio, new Studio.Summary(unsolved.word(), null));
    } else if (event instanceof Verdict.Quick quick) {
      studio.scores.merge(quick.guesser(), quick.points(), Integer::sum);
      log(studio, studio.nameOf(quick.guesser()) + " earns " + quick.points() + " more for speed");
    } else if (event instanceof Verdict.Abandoned abandoned) {
      log(studio, "✗ The artist has gone. It was: " + abandoned.word());
      endRound(studio, new Studio.Summary(abandoned.word(), null));
    }
  }

  @Override
  public void update(Studio studio) {
    if (studio.summary == null) {
      studio.sleep();
    } else if (studio.tick() < studio.deadlineTick) {
      studio.sleepUntil(studio.deadlineTick);
    } else if (studio.round < Studio.ROUNDS) {
      beginRound(studio, nextArtist(studio));
    } else {
      finish(studio);
    }
  }

  private static void beginRound(Studio studio, PlayerId artist) {
    studio.round++;
    studio.artist = artist;
    studio.summary = null;
    studio.lines.clear();
    studio.deadlineTick = studio.tick() + studio.roundTicks;
  }

  private static void endRound(Studio studio, Studio.Summary summary) {
    studio.summary = summary;
    studio.deadlineTick = studio.tick() + SUMMARY_TICKS;
  }

  /** Goes round the table in order of joining, past those who are away. */
  private static PlayerId nextArtist(Studio studio) {
    List<Player> present = present(studio);
    for (Player player : present) {
      if (player.id().compareTo(studio.artist) > 0) {
        return player.id();
      }
    }
    return present.get(0).id();
  }

  /** Returns those who are not away or, if all are, everyone. */
  private static List<Player> present(Studio studio) {
    List<Player> present = new ArrayList<>(studio.players());
    present.removeIf(Player::away);
    return present.isEmpty() ? studio.players() : present;
  }

  private static void log(Studio studio, String line) {
    studio.log.add(line);
    if (studio.log.size() > MAX_LOG_LINES) {
      studio.log.remove(0);
    }
  }

  private static void finish(Studio studio) {
    int best = 0;
    for (int score : studio.scores.values()) {
      best = Math.max(best, score);
    }
    List<PlayerId> leaders = new ArrayList<>();
    for (Player player : studio.players()) {
      if (studio.scoreOf(player.id()) == best) {
        leaders.add(player.id());
      }
    }
    boolean allTied = leaders.size() > 1 && leaders.size() == studio.players().size();
    studio.finish(allTied ? Result.draw() : new Result(leaders));
  }
}
