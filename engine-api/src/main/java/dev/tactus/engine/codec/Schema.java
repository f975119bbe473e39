package dev.tactus.engine.codec;

import java.util.List;

/**
 * The layout of a type's bytes, with the name of every field.
 *
 * @param text the form in which it is stored and fingerprinted
 */
public record Schema(String text) {
  /** Returns up to {@code limit} of the fields in which two encoded values differ. */
  @SuppressWarnings("DoNotCallSuggester")
  public List<Difference> diff(byte[] left, byte[] right, int limit) {
    throw new UnsupportedOperationException();
  }
}
