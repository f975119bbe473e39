package dev.tactus.engine.codec;

/**
 * A field in which two values differ.
 *
 * @param path where it is, such as {@code snakes[3].length}
 * @param left its value on one side, shortened if long
 * @param right its value on the other
 */
public record Difference(String path, String left, String right) {}
