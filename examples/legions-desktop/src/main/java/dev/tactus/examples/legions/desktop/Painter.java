package dev.tactus.examples.legions.desktop;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Rectangle;
import dev.tactus.client.Frame;
import dev.tactus.engine.Player;
import dev.tactus.examples.legions.rules.Army;
import dev.tactus.examples.legions.rules.Campaign;
import dev.tactus.examples.legions.rules.Cohort;
import dev.tactus.examples.legions.rules.Fort;
import dev.tactus.examples.legions.rules.Land;
import dev.tactus.examples.legions.rules.Province;
import dev.tactus.examples.legions.rules.Soldier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a frame. */
final class Painter {
  /** The side of one square of the map, in the window's units. */
  static final int SQUARE = 3;

  private static final Color WEST = Color.valueOf("ff6b5e");
  private static final Color EAST = Color.valueOf("6cc4ff");
  private static final Color PICKED = Color.valueOf("fff3b0");

  private final Camera camera;
  private final SpriteBatch batch = new SpriteBatch();
  private final ShapeRenderer shapes = new ShapeRenderer();
  private final BitmapFont font = new BitmapFont();
  private final Texture map;

  Painter(Camera camera) {
    this.camera = camera;
    var pixels = new Pixmap(Province.SIZE, Province.SIZE, Pixmap.Format.RGBA8888);
    for (int y = 0; y < Province.SIZE; y++) {
      for (int x = 0; x < Province.SIZE; x++) {
        pixels.drawPixel(x, y, rgbaOf(Province.MAP.land(x, y)));
      }
    }
    map = new Texture(pixels);
    pixels.dispose();
  }

  static float across(double x) {
    return (float) x * SQUARE;
  }

  /** The map counts down from its top, and libGDX up from the bottom. */
  static float up(double y) {
    return Battlefield.SIDE - (float) y * SQUARE;
  }

  void paint(Frame<Campaign> frame, Orders orders, String caption) {
    Campaign campaign = frame.current();
    batch.setProjectionMatrix(camera.combined);
    shapes.setProjectionMatrix(camera.combined);
    batch.begin();
    batch.draw(map, 0, 0, Battlefield.SIDE, Battlefield.SIDE);
    batch.end();

    shapes.begin(ShapeRenderer.ShapeType.Filled);
    for (Army army : campaign.armies) {
      boolean mine = army.equals(campaign.armyOf(frame.me()));
      for (int index = 0; index < Army.COHORTS; index++) {
        shapes.setColor(mine && orders.picked.contains(index) ? PICKED : colorOf(army));
        Cohort before = frame.previous().armies.get(army.side).cohorts.get(index);
        paintCohort(frame, before, army.cohorts.get(index));
      }
    }
    shapes.end();
    paintOutlines(campaign.forts, orders.box);
    paintText(campaign, caption);
  }

  private void paintCohort(Frame<Campaign> frame, Cohort before, Cohort cohort) {
    // In a tick that changes the ranks, a place in one list is another soldier's in the next.
    boolean sameRanks = before.soldiers.size() == cohort.soldiers.size();
    for (int place = 0; place < cohort.soldiers.size(); place++) {
      Soldier now = cohort.soldiers.get(place);
      Soldier was = sameRanks ? before.soldiers.get(place) : now;
      shapes.rect(across(frame.lerp(was.x, now.x)) - 1, up(frame.lerp(was.y, now.y)) - 1, 2, 2);
    }
    if (!cohort.soldiers.isEmpty()) {
      shapes.rect(across(cohort.x) - 7, up(cohort.y) + 10, 14, 14);
    }
  }

  private void paintOutlines(List<Fort> forts, @Nullable Rectangle box) {
    shapes.begin(ShapeRenderer.ShapeType.Line);
    for (Fort fort : forts) {
      float x = across(fort.spot.middleX());
      float y = up(fort.spot.middleY());
      shapes.setColor(colorOf(fort.holder));
      shapes.circle(x, y, across(Fort.RADIUS));
      shapes.rect(x - 5, y - 5, 10, 10);
      if (fort.besieger != null) {
        shapes.setColor(colorOf(fort.besieger));
        shapes.circle(x, y, across(Fort.RADIUS) * fort.siegeSeconds / Fort.SIEGE_SECONDS, 32);
      }
    }
    if (box != null) {
      shapes.setColor(Color.WHITE);
      shapes.rect(box.x, box.y, box.width, box.height);
    }
    shapes.end();
  }

  private void paintText(Campaign campaign, String caption) {
    batch.begin();
    for (Army army : campaign.armies) {
      font.setColor(Color.BLACK);
      for (Cohort cohort : army.cohorts) {
        if (!cohort.soldiers.isEmpty()) {
          font.draw(
              batch, cohort.troop.name.substring(0, 1), across(cohort.x) - 5, up(cohort.y) + 23);
        }
      }
      Player general = army.general == null ? null : campaign.player(army.general);
      String name = general == null ? "Nobody" : general.name();
      font.setColor(colorOf(army));
      font.draw(
          batch,
          name + ": " + army.points + " of " + campaign.pointsToWin,
          12,
          up(4 + 7 * army.side));
    }
    font.setColor(Color.WHITE);
    font.draw(batch, caption, 12, 26);
    batch.end();
  }

  void dispose() {
    batch.dispose();
    shapes.dispose();
    font.dispose();
    map.dispose();
  }

  private static Color colorOf(@Nullable Army army) {
    return army == null ? Color.LIGHT_GRAY : army.side == 0 ? WEST : EAST;
  }

  private static int rgbaOf(Land land) {
    return switch (land) {
      case ROAD -> 0x7d7050ff;
      case GRASS -> 0x42583aff;
      case FOREST -> 0x2b482eff;
      case ROCK -> 0x3d3d3dff;
      case WATER -> 0x1f4468ff;
    };
  }
}
