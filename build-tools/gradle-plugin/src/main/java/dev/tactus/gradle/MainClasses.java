package dev.tactus.gradle;

import org.gradle.api.provider.Property;

/** Where a page begins. */
public interface MainClasses {
  /** The page's main class. By default, the one in a package called {@code browser}. */
  Property<String> getMainClass();

  /**
   * The main class for play with no server, or {@code none}. By default, the one in {@code
   * offline}, if any.
   */
  Property<String> getOfflineMainClass();
}
