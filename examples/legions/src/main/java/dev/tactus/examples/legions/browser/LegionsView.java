package dev.tactus.examples.legions.browser;

import static dev.tactus.examples.legions.browser.ProvinceArt.SIDE;
import static dev.tactus.examples.legions.browser.ProvinceArt.SQUARE;

import dev.tactus.browser.Camera;
import dev.tactus.browser.Canvas;
import dev.tactus.browser.Panel;
import dev.tactus.browser.Pointer;
import dev.tactus.browser.Scene;
import dev.tactus.browser.Sound;
import dev.tactus.browser.View;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.examples.legions.rules.Army;
import dev.tactus.examples.legions.rules.Campaign;
import dev.tactus.examples.legions.rules.Cohort;
import dev.tactus.examples.legions.rules.March;
import dev.tactus.examples.legions.rules.Soldier;
import dev.tactus.examples.legions.rules.Spot;
import dev.tactus.examples.legions.rules.Tidings;
import java.util.Objects;

/** Shows the province and both armies. */
final class LegionsView implements View<Campaign, March> {
  static final Sound FANFARE =
      Sound.tone(Sound.Wave.TRIANGLE, 392, 392, 120).then(Sound.Wave.TRIANGLE, 587, 587, 300);
  static final Sound LAMENT = Sound.tone(Sound.Wave.TRIANGLE, 294, 147, 400);
  static final double BANNER_HEIGHT = 20;

  private static final double SCROLL_A_SECOND = 700;
  private static final int ARROW_TICKS = 5;

  private final Camera camera = new Camera(SIDE, SIDE);
  private final Selection selection = new Selection(camera);
  private int scrollX;
  private int scrollY;
  private double lastSeconds;

  @Override
  public void steer(Scene<Campaign, March> scene, int dx, int dy) {
    scrollX = dx;
    scrollY = dy;
  }

  @Override
  public boolean wheel(Scene<Campaign, March> scene, double x, double y, double notches) {
    camera.zoomAt(x, y, Math.pow(1.25, -notches));
    return true;
  }

  @Override
  public void pointer(Scene<Campaign, March> scene, Pointer pointer) {
    Army army = scene.current().armyOf(scene.me());
    if (army != null) {
      selection.pointer(scene, army, pointer);
    }
  }

  @Override
  public void effect(Scene<Campaign, March> scene, Effect effect) {
    var tidings = (Tidings) effect;
    Army army = scene.current().armyOf(scene.me());
    boolean isOurs = army != null && army.side == tidings.side();
    boolean isGain = tidings.kind() == Tidings.Kind.FORT_TAKEN;
    scene.play(isOurs == isGain ? FANFARE : LAMENT, 0.4);
    if (isOurs && !isGain) {
      scene.toast("A cohort has fallen. A new one musters at your camp.");
    }
  }

  @Override
  public void draw(Scene<Campaign, March> scene, Canvas canvas) {
    double scroll = SCROLL_A_SECOND * (scene.seconds() - lastSeconds);
    lastSeconds = scene.seconds();
    camera.drag(-scrollX * scroll, -scrollY * scroll);
    Campaign campaign = scene.current();
    camera.draw(
        canvas,
        () -> {
          ProvinceArt.map(canvas);
          campaign.forts.forEach(fort -> ProvinceArt.fort(canvas, fort));
          for (Army army : campaign.armies) {
            for (int index = 0; index < Army.COHORTS; index++) {
              drawSoldiers(scene, canvas, army, index);
            }
          }
        });
    for (Army army : campaign.armies) {
      for (int index = 0; index < Army.COHORTS; index++) {
        drawBanner(scene, canvas, army, index);
      }
    }
    selection.drawBox(canvas);
  }

  private void drawSoldiers(Scene<Campaign, March> scene, Canvas canvas, Army army, int index) {
    Cohort cohort = army.cohorts.get(index);
    var before = scene.previous().armies.get(army.side).cohorts.get(index).soldiers;
    String color = isPicked(scene, army, index) ? "#fff3b0" : ProvinceArt.colorOf(army);
    int at = 0;
    for (Soldier soldier : cohort.soldiers) {
      // Both lists are in order of enlistment.
      while (at < before.size() && before.get(at).number < soldier.number) {
        at++;
      }
      Soldier was = at < before.size() ? before.get(at) : soldier;
      double x = scene.lerp(was.x, soldier.x) * SQUARE;
      double y = scene.lerp(was.y, soldier.y) * SQUARE;
      canvas.rect(x - 1.2, y - 1.2, 2.4, 2.4, color);
      int sinceBlow = cohort.troop.strikeTicks - soldier.ticksToStrike;
      if (soldier.target != null && sinceBlow < ARROW_TICKS) {
        double flown = (sinceBlow + scene.alpha()) / ARROW_TICKS;
        double blowX = x + (soldier.target.x * SQUARE - x) * flown;
        double blowY = y + (soldier.target.y * SQUARE - y) * flown;
        canvas.rect(blowX - 0.6, blowY - 0.6, 1.2, 1.2, "#fff");
      }
    }
  }

  /** Banners keep their size at every zoom. */
  private void drawBanner(Scene<Campaign, March> scene, Canvas canvas, Army army, int index) {
    Cohort cohort = army.cohorts.get(index);
    Cohort was = scene.previous().armies.get(army.side).cohorts.get(index);
    if (cohort.soldiers.isEmpty() || was.soldiers.isEmpty()) {
      return;
    }
    double x = camera.canvasX(scene.lerp(was.x, cohort.x) * SQUARE);
    double y = camera.canvasY(scene.lerp(was.y, cohort.y) * SQUARE);
    double top = y - BANNER_HEIGHT - 9;
    if (isPicked(scene, army, index)) {
      drawWay(canvas, cohort, x, y);
      canvas.rect(x - 10, top - 2, 20, 22, "#fff3b0");
    }
    canvas.rect(x - 0.5, top, 1, y - top, "#111");
    canvas.rect(x - 8, top, 16, 18, "#111");
    canvas.rect(x - 7, top + 1, 14, 13, ProvinceArt.colorOf(army));
    canvas.rect(x - 7, top + 15, 14.0 * cohort.soldiers.size() / Cohort.SOLDIERS, 2, "#fff");
    canvas.text(cohort.troop.name.substring(0, 1), x, top + 8, 12, "#111");
  }

  private void drawWay(Canvas canvas, Cohort cohort, double x, double y) {
    double[] points = new double[2 + 2 * cohort.way().size()];
    points[0] = x;
    points[1] = y;
    int at = 2;
    for (Spot corner : cohort.way()) {
      points[at++] = camera.canvasX(corner.middleX() * SQUARE);
      points[at++] = camera.canvasY(corner.middleY() * SQUARE);
    }
    canvas.polyline(1.5, "#fff3b066", points);
  }

  private boolean isPicked(Scene<Campaign, March> scene, Army army, int index) {
    return army.equals(scene.current().armyOf(scene.me())) && selection.cohorts().contains(index);
  }

  @Override
  public String ending(Scene<Campaign, March> scene) {
    return scene.current().ticksPlayed >= Campaign.LONGEST_TICKS ? "Time is up." : "";
  }

  @Override
  public void describe(Scene<Campaign, March> scene, Panel panel) {
    Campaign campaign = scene.current();
    Army mine = campaign.armyOf(scene.me());
    if (mine != null && campaign.phase() == Phase.RUNNING) {
      panel.button("Pick all", selection::pickAll);
      panel.button("Zoom", () -> toggleZoom(scene));
    }
    panel.heading("First to " + campaign.pointsToWin);
    for (Player player : campaign.players()) {
      Army army = Objects.requireNonNull(campaign.armyOf(player.id()));
      panel.player(player, ProvinceArt.colorOf(army), "" + army.points);
    }
    panel.heading("Soldiers");
    for (Army army : campaign.armies) {
      panel.row(ProvinceArt.colorOf(army), army.side == 0 ? "West" : "East", "" + army.strength());
    }
  }

  /** Goes between the whole map and the picked cohort, for a screen with no wheel. */
  private void toggleZoom(Scene<Campaign, March> scene) {
    camera.zoomAt(SIDE / 2.0, SIDE / 2.0, camera.zoom() > 1 ? 0 : 2.5);
    Army army = scene.current().armyOf(scene.me());
    if (army != null && !selection.cohorts().isEmpty()) {
      Cohort cohort = army.cohorts.get(selection.cohorts().get(0));
      camera.lookAt(cohort.x * SQUARE, cohort.y * SQUARE);
    }
  }
}
