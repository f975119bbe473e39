package dev.tactus.examples.legions.browser;

import static dev.tactus.examples.legions.browser.ProvinceArt.SQUARE;

import dev.tactus.browser.Camera;
import dev.tactus.browser.Canvas;
import dev.tactus.browser.Pointer;
import dev.tactus.browser.Scene;
import dev.tactus.examples.legions.rules.Army;
import dev.tactus.examples.legions.rules.Campaign;
import dev.tactus.examples.legions.rules.Cohort;
import dev.tactus.examples.legions.rules.March;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cohorts that the player has picked, and the clicks and drags that pick and send them. */
final class Selection {
  private static final double CLICK_SLACK = 10;
  private static final double BANNER_REACH = 18;

  private final Camera camera;
  private final List<Integer> cohorts = new ArrayList<>();
  private @Nullable Pointer pressed;
  private @Nullable Pointer latest;

  Selection(Camera camera) {
    this.camera = camera;
  }

  List<Integer> cohorts() {
    return cohorts;
  }

  void pickAll() {
    cohorts.clear();
    for (int index = 0; index < Army.COHORTS; index++) {
      cohorts.add(index);
    }
  }

  void pointer(Scene<Campaign, March> scene, Army army, Pointer pointer) {
    latest = pointer;
    if (pointer.action() == Pointer.Action.DOWN) {
      pressed = pointer;
    } else if (pointer.action() != Pointer.Action.DRAG && pressed != null) {
      if (pointer.action() == Pointer.Action.UP) {
        release(scene, army, pressed, pointer);
      }
      pressed = null;
    }
  }

  private void release(Scene<Campaign, March> scene, Army army, Pointer from, Pointer to) {
    if (Math.hypot(to.x() - from.x(), to.y() - from.y()) > CLICK_SLACK) {
      pickBetween(army, from, to);
    } else if ((to.button() == Pointer.Button.RIGHT || !pickAt(army, to)) && !cohorts.isEmpty()) {
      int x = (int) (camera.worldX(to.x()) / SQUARE);
      int y = (int) (camera.worldY(to.y()) / SQUARE);
      scene.send(new March(List.copyOf(cohorts), x, y));
    }
  }

  private void pickBetween(Army army, Pointer from, Pointer to) {
    cohorts.clear();
    for (int index = 0; index < Army.COHORTS; index++) {
      Cohort cohort = army.cohorts.get(index);
      double x = camera.canvasX(cohort.x * SQUARE);
      double y = camera.canvasY(cohort.y * SQUARE);
      if ((x < from.x()) != (x < to.x()) && (y < from.y()) != (y < to.y())) {
        cohorts.add(index);
      }
    }
  }

  private boolean pickAt(Army army, Pointer click) {
    double least = BANNER_REACH;
    for (int index = 0; index < Army.COHORTS; index++) {
      Cohort cohort = army.cohorts.get(index);
      double dx = camera.canvasX(cohort.x * SQUARE) - click.x();
      double dy = camera.canvasY(cohort.y * SQUARE) - LegionsView.BANNER_HEIGHT / 2 - click.y();
      if (!cohort.soldiers.isEmpty() && Math.hypot(dx, dy) < least) {
        least = Math.hypot(dx, dy);
        cohorts.clear();
        cohorts.add(index);
      }
    }
    return least < BANNER_REACH;
  }

  void drawBox(Canvas canvas) {
    if (pressed != null && latest != null) {
      double x = pressed.x();
      double y = pressed.y();
      canvas.rect(x, y, latest.x() - x, latest.y() - y, "#ffffff30");
    }
  }
}
