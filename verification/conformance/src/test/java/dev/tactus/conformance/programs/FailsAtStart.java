package dev.tactus.conformance.programs;

import java.util.List;

/** Throws from a static initialiser, as a page with a mistake in its constants would. */
public final class FailsAtStart {
  private static final String FIRST_LEVEL = firstOf(List.of());

  private FailsAtStart() {}

  public static void main(String[] arguments) {
    System.out.println(FIRST_LEVEL);
  }

  private static String firstOf(List<String> levels) {
    if (levels.isEmpty()) {
      throw new IllegalStateException("No levels");
    }
    return levels.get(0);
  }
}
