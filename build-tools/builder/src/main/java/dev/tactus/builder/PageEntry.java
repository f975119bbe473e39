package dev.tactus.builder;

import org.jspecify.annotations.Nullable;

/**
 * One page to build. What is null is found in the module's classes.
 *
 * @param game the page's folder under {@code tactus/web}; by default the name of the only game
 * @param mainClass by default the one in a package called {@code browser}
 * @param offlineMainClass for play with no server, or {@code none}; by default the one in {@code
 *     offline}, if any
 */
public record PageEntry(
    @Nullable String game, @Nullable String mainClass, @Nullable String offlineMainClass) {}
