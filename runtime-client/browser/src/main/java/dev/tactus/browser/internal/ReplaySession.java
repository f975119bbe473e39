package dev.tactus.browser.internal;

import dev.tactus.client.Frame;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.engine.Result;
import dev.tactus.replay.Replay;
import dev.tactus.replay.ReplayPlayer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** Shows one part of a replay with the game's own view. Ticks count from the part's start. */
final class ReplaySession<S extends GameState, I> extends Session<S, I> {
  /** A hidden tab draws nothing. It then carries on where it was, and does not race ahead. */
  private static final double LONGEST_FRAME_SECONDS = 0.25;

  private final Replay.Part part;
  private final ReplayPlayer<S> player;
  private final Frame<S> playhead = new Playhead();
  private double roomTime;
  private double speed;
  private double shownSeconds;

  ReplaySession(PageSettings<S, I> page, Screen screen, Replay replay, Replay.Part part) {
    super(page, screen);
    this.part = part;
    player = new ReplayPlayer<>(page.game, replay, part);
    roomTime = part.firstTick();
  }

  @JSExport
  public int ticks() {
    return part.lastTick() - part.firstTick();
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
    player.seek(part.firstTick() + position);
    roomTime = player.current().tick();
  }

  @Override
  Frame<S> nextFrame() {
    double nowSeconds = seconds();
    double passedSeconds = Math.min(nowSeconds - shownSeconds, LONGEST_FRAME_SECONDS);
    shownSeconds = nowSeconds;
    roomTime = Math.min(part.lastTick(), roomTime + passedSeconds * speed * ticksPerSecond());
    player.playTo((int) Math.ceil(roomTime), effect -> tellView(() -> view.effect(this, effect)));
    return playhead;
  }

  @Override
  void describeRoom() {
    Result result = current().result();
    if (result != null) {
      panel.line("banner", "result", RoomControls.verdict(current(), result, null));
    }
  }

  @Override
  public @Nullable Runnable kick(Player player) {
    return null;
  }

  @Override
  public void send(I input) {}

  @Override
  public void request(Request request) {}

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
