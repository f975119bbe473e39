package dev.tactus.examples.legions.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A grid of who stood where when it was made, so that a soldier need not look at all 500. */
public final class Crowd {
  private static final int CELL_SQUARES = 4;
  private static final int CELLS = Province.SIZE / CELL_SQUARES;

  private record Entry(Soldier soldier, @Nullable Entry next) {}

  private final @Nullable Entry[] cells = new Entry[CELLS * CELLS];

  Crowd(List<Army> armies) {
    for (Army army : armies) {
      for (Cohort cohort : army.cohorts) {
        for (Soldier soldier : cohort.soldiers) {
          int cell = cell(soldier.y) * CELLS + cell(soldier.x);
          cells[cell] = new Entry(soldier, cells[cell]);
        }
      }
    }
  }

  /** Returns the soldiers within {@code radius} of a point. */
  public List<Soldier> near(double x, double y, double radius) {
    var found = new ArrayList<Soldier>();
    for (int row = cell(y - radius); row <= cell(y + radius); row++) {
      for (int column = cell(x - radius); column <= cell(x + radius); column++) {
        for (Entry entry = cells[row * CELLS + column]; entry != null; entry = entry.next) {
          double dx = entry.soldier.x - x;
          double dy = entry.soldier.y - y;
          if (dx * dx + dy * dy <= radius * radius) {
            found.add(entry.soldier);
          }
        }
      }
    }
    return found;
  }

  @Nullable Soldier nearestEnemy(Soldier soldier, double radius) {
    Soldier nearest = null;
    double least = radius;
    for (Soldier other : near(soldier.x, soldier.y, radius)) {
      if (other.cohort.army.opposes(soldier.cohort.army) && other.health > 0) {
        double distance = soldier.distanceTo(other.x, other.y);
        if (distance <= least) {
          nearest = other;
          least = distance;
        }
      }
    }
    return nearest;
  }

  /** Moves a soldier a little away from those that it overlaps. */
  void makeRoomFor(Soldier soldier) {
    for (Soldier other : near(soldier.x, soldier.y, Soldier.WIDTH)) {
      double distance = soldier.distanceTo(other.x, other.y);
      if (distance > 0 && distance < Soldier.WIDTH) {
        double push = 0.2 * (Soldier.WIDTH - distance) / distance;
        soldier.slide((soldier.x - other.x) * push, (soldier.y - other.y) * push);
      }
    }
  }

  private static int cell(double squares) {
    return Math.max(0, Math.min(CELLS - 1, (int) squares / CELL_SQUARES));
  }
}
