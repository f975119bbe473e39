package dev.tactus.examples.legions.rules;

import dev.tactus.engine.Assets;
import java.util.ArrayList;
import java.util.List;

/** A kind of soldier, from a line of a table. A state refers to these, and never copies one. */
public final class Troop {
  static final List<Troop> ALL = table(Assets.text(Troop.class, "troops.txt"));

  public final String name;
  public final int health;
  public final int strikeTicks;
  final double reach;
  final double squaresATick;
  private final int damage;
  private final String beats;

  private Troop(List<String> columns) {
    name = columns.get(0);
    health = Integer.parseInt(columns.get(1));
    damage = Integer.parseInt(columns.get(2));
    reach = Integer.parseInt(columns.get(3)) / 10.0;
    strikeTicks = Integer.parseInt(columns.get(4));
    squaresATick = Integer.parseInt(columns.get(5)) / 10.0 / Legions.TICKS_PER_SECOND;
    beats = columns.get(6);
  }

  static List<Troop> table(String text) {
    var troops = new ArrayList<Troop>();
    for (String line : text.lines().toList()) {
      if (!line.isBlank() && !line.startsWith("#")) {
        List<String> columns = List.of(line.strip().split("\\s+", -1));
        if (columns.size() != 7) {
          throw new IllegalArgumentException("A troop needs 7 columns, unlike: " + line);
        }
        troops.add(new Troop(columns));
      }
    }
    return List.copyOf(troops);
  }

  public boolean beats(Troop other) {
    return beats.equals(other.name);
  }

  int damageTo(Troop other) {
    return beats(other) ? 2 * damage : damage;
  }
}
