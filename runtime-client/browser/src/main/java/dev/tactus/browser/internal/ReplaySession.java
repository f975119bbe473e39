package dev.tactus.browser.internal;

import dev.tactus.client.Frame;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.replay.Replay;
import dev.tactus.replay.ReplayException;
import dev.tactus.replay.ReplayPlayer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** Shows one part of a replay with the game's own view. Ticks count from the part's start. */
final class ReplaySession<S extends GameState, I> extends ViewSession<S, I> {
  /** A hidden tab draws nothing. It then carries on where it was, and does not race ahead. */
  private static final double LONGEST_FRAME_SECONDS = 0.25;

  private final Replay.Part part;
  private final ReplayPlayer<S> player;
  private final Frame<S> playhead = new Playhead();
  private final int endTick;
  private int followedTick = -1;
  private double roomTime;
  private double speed;
  private double shownSeconds;

  ReplaySession(PageSettings<S, I> page, Screen screen, Replay replay, Replay.Part part) {
    super(page, screen);
    this.part = part;
    player = new ReplayPlayer<>(page.game, replay, part);
    endTick = endOfPlay();
    seek(0);
  }

  private int endOfPlay() {
    try {
      return player.endOfPlay();
    } catch (ReplayException later) {
      return part.lastTick(); // It plays up to the fault, and then explains it.
    }
  }

  /** Returns how much of the room's time lies before this part. */
  @JSExport
  public int ticksBefore() {
    return part.firstTick();
  }

  @JSExport
  public int ticks() {
    return endTick - part.firstTick();
  }

  @JSExport
  public int ticksPerSecond() {
    return part.ticksPerSecond();
  }

  @JSExport
  public int position() {
    return player.current().tick() - part.firstTick();
  }

  /** Plays at a multiple of real time, or pauses at 0. */
  @JSExport
  public void playAt(double multiple) {
    speed = multiple;
  }

  @JSExport
  public void seek(int position) {
    player.seek(Math.min(endTick, part.firstTick() + position));
    lineup.forget();
    followedTick = -1;
    roomTime = player.current().tick();
  }

  @Override
  Frame<S> nextFrame() {
    double nowSeconds = seconds();
    double passedSeconds = Math.min(nowSeconds - shownSeconds, LONGEST_FRAME_SECONDS);
    shownSeconds = nowSeconds;
    roomTime = Math.min(endTick, roomTime + passedSeconds * speed * ticksPerSecond());
    player.playTo((int) Math.ceil(roomTime), effect -> tellView(() -> view.effect(this, effect)));
    if (followedTick != player.current().tick()) {
      followedTick = player.current().tick();
      lineup.follow(player.previous());
      lineup.follow(player.current());
    }
    return playhead;
  }

  @Override
  void describeRoom() {
    describeResult(panel);
    if (current().result() == null && current().tick() == endTick && endTick < part.lastTick()) {
      panel.line("text", "ending", "The last player went here, with the match unfinished.");
    }
  }

  @Override
  boolean canSteer() {
    return false;
  }

  @Override
  @Nullable PlayerId host() {
    return null;
  }

  @Override
  boolean mayKick(Player player) {
    return false;
  }

  @Override
  public void send(I input) {}

  @Override
  public void send(PlayerId player, I input) {}

  @Override
  public void request(Request request) {}

  @Override
  public void request(PlayerId player, Request request) {}

  private final class Playhead implements Frame<S> {
    @Override
    public S previous() {
      return player.previous();
    }

    @Override
    public S current() {
      return player.current();
    }

    @Override
    public double alpha() {
      return 1 + roomTime - player.current().tick();
    }

    @Override
    public double time() {
      return roomTime;
    }

    @Override
    public @Nullable PlayerId me() {
      return null;
    }
  }
}
