package dev.tactus.room.internal;

import dev.tactus.core.spi.Visible;
import dev.tactus.engine.PlayerId;
import java.util.HashSet;
import java.util.Set;

/** Keeps the names of a room's players apart. The host has put them into one Unicode form. */
final class DisplayNames {
  private final Set<String> taken = new HashSet<>();

  /** Returns {@code wanted} or, if that is blank or looks like another's, a name with a number. */
  String freeName(String wanted, PlayerId player) {
    String base = key(wanted).isEmpty() ? "Guest" : wanted;
    String name = base;
    for (int number = player.value() + 1; taken.contains(key(name)); number++) {
      name = base + " " + number;
    }
    return name;
  }

  void take(String name) {
    taken.add(key(name));
  }

  void release(String name) {
    taken.remove(key(name));
  }

  /** Returns what a reader sees of {@code text}, without its spaces. */
  static String key(String text) {
    return Visible.partOf(text).replace(" ", "");
  }
}
