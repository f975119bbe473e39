package dev.tactus.browser.internal;

import dev.tactus.browser.Canvas;
import dev.tactus.browser.Pointer;
import dev.tactus.browser.Scene;
import dev.tactus.browser.Sound;
import dev.tactus.browser.View;
import dev.tactus.client.Frame;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Result;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** Runs a view, over a live match or a replay. The view hears nothing before its first frame. */
abstract class ViewSession<S extends GameState, I> implements Scene<S, I> {
  final View<S, I> view;
  final PanelItems card;
  final PanelItems panel;
  final Lineup lineup = new Lineup();
  private final Screen screen;
  private final List<String> sounds;
  private final long startNanos = System.nanoTime();
  private Canvas canvas;
  private final Queue<Runnable> early = new ArrayDeque<>();
  private @Nullable Frame<S> frame;
  private boolean couldSteer;
  private String looping = "";
  private boolean corrected;

  /** The direction that each local player holds, as x and y. */
  private final int[] held = new int[2 * Game.MAX_LOCAL_PLAYERS];

  /** The other local player whose control the view is hearing of. */
  @Nullable PlayerId acting;

  @SuppressWarnings("this-escape") // The panels ask their session nothing until the first frame.
  ViewSession(PageSettings<S, I> page, Screen screen) {
    this.screen = screen;
    sounds = page.sounds;
    for (PageSettings.ImageFile image : page.images) {
      image.receiver().accept(screen.image(image.name()));
    }
    ScriptView.Bridge script = screen.getView();
    view =
        script == null
            ? page.views.get()
            : new ScriptView<>(page.game, script, screen.getContext());
    canvas = new Canvas(screen.getContext(), page.width, page.height);
    card = new PanelItems(screen.getCard(), this);
    panel = new PanelItems(screen.getPanel(), this);
  }

  /** Returns what to show now, or null if there is nothing yet. */
  abstract @Nullable Frame<S> nextFrame();

  /** Adds the frame's own items: to the card, and to the panel after the view's. */
  abstract void describeRoom();

  /** Returns whether an input would reach a running match now. */
  abstract boolean canSteer();

  abstract @Nullable PlayerId host();

  abstract boolean mayKick(Player player);

  @JSExport
  public final void draw() {
    if (!refresh()) {
      return;
    }
    boolean canSteer = canSteer();
    for (int local = 0; canSteer && !couldSteer && local < localPlayerCount(); local++) {
      if (held[2 * local] != 0 || held[2 * local + 1] != 0) {
        // The rules never heard of it, or dropped it. A view may act only on what looks new.
        actAs(local);
        view.steer(this, 0, 0);
        view.steer(this, held[2 * local], held[2 * local + 1]);
        acting = null;
      }
    }
    couldSteer = canSteer;
    view.draw(this, canvas);
    card.clear();
    panel.clear();
    view.describe(this, panel);
    describeRoom();
    card.show();
    panel.show();
    corrected = false;
  }

  @JSExport
  public final int localPlayerCount() {
    return hasFrame() ? Math.max(1, localPlayers().size()) : 1;
  }

  @JSExport
  public final void steer(int dx, int dy, int local) {
    held[2 * local] = dx;
    held[2 * local + 1] = dy;
    if (refresh() && actAs(local)) {
      view.steer(this, dx, dy);
      acting = null;
    }
  }

  @JSExport
  public final void key(String code, boolean down, int local) {
    if (refresh() && actAs(local)) {
      view.key(this, code, down);
      acting = null;
    }
  }

  @JSExport
  public final void pointer(String action, double x, double y, String button, int finger) {
    if (refresh()) {
      view.pointer(
          this,
          new Pointer(
              Pointer.Action.valueOf(action), x, y, Pointer.Button.valueOf(button), finger));
    }
  }

  @JSExport
  public final boolean wheel(double x, double y, double notches) {
    return refresh() && view.wheel(this, x, y, notches);
  }

  @JSExport
  public final void stick(int stick, double x, double y, int local) {
    if (refresh() && actAs(local)) {
      view.stick(this, stick, x, y);
      acting = null;
    }
  }

  @JSExport
  public final void resize(int width, int height) {
    canvas = new Canvas(canvas.context(), width, height);
  }

  @JSExport
  public final void activateCard(int index, String text) {
    card.activate(index, text);
  }

  @JSExport
  public final void activatePanel(int index, String text) {
    panel.activate(index, text);
  }

  /** Adds who won and why, if the match has ended. */
  final void describeResult(PanelItems items) {
    Result result = current().result();
    if (result != null) {
      PlayerId you = localPlayerCount() == 1 ? me() : null;
      items.line("banner", "result", lineup.verdict(current(), result, you));
      String why = (lineup.decidingDeparture() + " " + view.ending(this)).trim();
      if (!why.isEmpty()) {
        items.line("text", "ending", why);
      }
    }
  }

  final boolean hasFrame() {
    return frame != null;
  }

  /** Runs {@code news} now or, if the view has no frame to read yet, as soon as it has. */
  final void tellView(Runnable news) {
    if (hasFrame()) {
      news.run();
    } else {
      early.add(news);
    }
  }

  /** Returns false if that local player has gone. */
  private boolean actAs(int local) {
    boolean seated = local < localPlayerCount();
    acting = seated && local > 0 ? localPlayers().get(local) : null;
    return seated;
  }

  private boolean refresh() {
    Frame<S> next = nextFrame();
    frame = next != null ? next : frame;
    // A control between two drawn frames may be what sets off the correction.
    corrected |= next != null && next.corrected();
    while (hasFrame() && !early.isEmpty()) {
      early.remove().run();
    }
    return hasFrame();
  }

  private Frame<S> frame() {
    return Objects.requireNonNull(frame);
  }

  @Override
  public final S previous() {
    return frame().previous();
  }

  @Override
  public final S current() {
    return frame().current();
  }

  @Override
  public final double alpha() {
    return frame().alpha();
  }

  @Override
  public double time() {
    return frame().time();
  }

  @Override
  public final @Nullable PlayerId me() {
    return acting != null ? acting : frame().me();
  }

  @Override
  public final List<PlayerId> localPlayers() {
    return frame().localPlayers();
  }

  @Override
  public final boolean corrected() {
    return corrected;
  }

  @Override
  public final double pastTime() {
    return frame().pastTime();
  }

  @Override
  public final double seconds() {
    return (System.nanoTime() - startNanos) / 1e9;
  }

  @Override
  public final void toast(String text) {
    screen.toast(text);
  }

  @Override
  public final void play(Sound sound, double volume) {
    screen.play(loaded(sound), volume);
  }

  @Override
  public final void loop(@Nullable Sound sound) {
    String wanted = sound == null ? "" : loaded(sound);
    if (!wanted.equals(looping)) {
      looping = wanted;
      screen.loop(wanted);
    }
  }

  private String loaded(Sound sound) {
    if (!sounds.contains(sound.toString())) {
      throw new IllegalStateException(
          "The sound " + sound + " has not loaded. Pass it to GamePage.sounds.");
    }
    return sound.toString();
  }
}
