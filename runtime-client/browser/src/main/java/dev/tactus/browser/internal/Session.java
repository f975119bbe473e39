package dev.tactus.browser.internal;

import dev.tactus.browser.Canvas;
import dev.tactus.browser.Pointer;
import dev.tactus.browser.Scene;
import dev.tactus.browser.View;
import dev.tactus.client.Frame;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.browser.Performance;

/** Runs a view, over a live match or a replay. The view hears nothing before its first frame. */
abstract class Session<S extends GameState, I> implements Scene<S, I>, PanelItems.Viewer {
  final View<S, I> view;
  final PanelItems card;
  final PanelItems panel;
  private final Screen screen;
  private final Canvas canvas;
  private final Queue<Runnable> early = new ArrayDeque<>();
  private @Nullable Frame<S> frame;
  private boolean wasRunning;
  private int heldX;
  private int heldY;

  @SuppressWarnings("this-escape") // The panels ask their viewer nothing until the first frame.
  Session(PageSettings<S, I> page, Screen screen) {
    this.screen = screen;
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

  @JSExport
  public final void draw() {
    if (!refresh()) {
      return;
    }
    boolean running = current().phase() == Phase.RUNNING;
    if (running && !wasRunning && (heldX != 0 || heldY != 0)) {
      view.steer(this, heldX, heldY); // What the view sent before the start went nowhere.
    }
    wasRunning = running;
    view.draw(this, canvas);
    card.clear();
    panel.clear();
    view.describe(this, panel);
    describeRoom();
    card.show();
    panel.show();
  }

  @JSExport
  public final void steer(int dx, int dy) {
    heldX = dx;
    heldY = dy;
    if (refresh()) {
      view.steer(this, dx, dy);
    }
  }

  @JSExport
  public final void key(String code, boolean down) {
    if (refresh()) {
      view.key(this, code, down);
    }
  }

  @JSExport
  public final void pointer(String action, double x, double y) {
    if (refresh()) {
      view.pointer(this, new Pointer(Pointer.Action.valueOf(action), x, y));
    }
  }

  @JSExport
  public final void activateCard(int index, String text) {
    card.activate(index, text);
  }

  @JSExport
  public final void activatePanel(int index, String text) {
    panel.activate(index, text);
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

  private boolean refresh() {
    Frame<S> next = nextFrame();
    frame = next != null ? next : frame;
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
  public final double time() {
    return frame().time();
  }

  @Override
  public final @Nullable PlayerId me() {
    return frame().me();
  }

  @Override
  public final double seconds() {
    return Performance.now() / 1_000;
  }

  @Override
  public final void toast(String text) {
    screen.toast(text);
  }
}
