package dev.tactus.examples.legions.desktop;

import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.tactus.examples.legions.rules.Army;
import dev.tactus.examples.legions.rules.Cohort;
import dev.tactus.examples.legions.rules.March;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns the mouse into orders: a box picks cohorts, and a click sends them. */
final class Orders extends InputAdapter {
  private static final float CLICK_SLACK = 10;

  final List<Integer> picked = new ArrayList<>();

  /** The box that is being dragged. */
  @Nullable Rectangle box;

  private final Viewport viewport;
  private final Vector2 pressed = new Vector2();
  private final Queue<Rectangle> released = new ArrayDeque<>();

  Orders(Viewport viewport) {
    this.viewport = viewport;
  }

  @Override
  public boolean touchDown(int x, int y, int pointer, int button) {
    viewport.unproject(pressed.set(x, y));
    return true;
  }

  @Override
  public boolean touchDragged(int x, int y, int pointer) {
    box = boxTo(x, y);
    return true;
  }

  @Override
  public boolean touchUp(int x, int y, int pointer, int button) {
    released.add(boxTo(x, y));
    box = null;
    return true;
  }

  /**
   * Acts on the gestures since the last frame. They wait for it, since only a frame has a state.
   */
  void carryOut(@Nullable Army army, Consumer<March> send) {
    for (Rectangle area = released.poll(); area != null; area = released.poll()) {
      if (army != null && area.width + area.height > CLICK_SLACK) {
        pick(army, area);
      } else if (!picked.isEmpty()) {
        int x = (int) area.x / Painter.SQUARE;
        int y = (int) (Battlefield.SIDE - area.y) / Painter.SQUARE;
        send.accept(new March(List.copyOf(picked), x, y));
      }
    }
  }

  private void pick(Army army, Rectangle area) {
    picked.clear();
    for (int index = 0; index < Army.COHORTS; index++) {
      Cohort cohort = army.cohorts.get(index);
      if (area.contains(Painter.across(cohort.x), Painter.up(cohort.y))) {
        picked.add(index);
      }
    }
  }

  private Rectangle boxTo(int x, int y) {
    return new Rectangle(pressed.x, pressed.y, 0, 0).merge(viewport.unproject(new Vector2(x, y)));
  }
}
