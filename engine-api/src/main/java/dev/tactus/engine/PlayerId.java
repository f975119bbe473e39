package dev.tactus.engine;

import org.jspecify.annotations.Nullable;

/**
 * Names a seat. It survives reconnects and is never given to anyone else in the same room.
 *
 * @param value counts from 0 in order of joining
 */
public record PlayerId(int value) implements Comparable<PlayerId> {
  @Override
  public int compareTo(PlayerId other) {
    return Integer.compare(value, other.value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayerId that && value == that.value;
  }

  // Spelled out because a record's own hash differs between platforms.
  @Override
  public int hashCode() {
    return value;
  }

  @Override
  public String toString() {
    return "player " + value;
  }
}
