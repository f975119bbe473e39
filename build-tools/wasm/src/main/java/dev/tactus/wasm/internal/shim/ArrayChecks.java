package dev.tactus.wasm.internal.shim;

import org.jspecify.annotations.Nullable;

/** What the JVM tests of an array's type. */
public final class ArrayChecks {
  private ArrayChecks() {}

  /**
   * Throws if {@code array} cannot hold {@code value}. A bad array or index is left to the store.
   */
  public static void checkStore(Object @Nullable [] array, int index, @Nullable Object value) {
    if (array != null
        && !fits(array.getClass().getComponentType(), value)
        && index >= 0
        && index < array.length) {
      throw new ArrayStoreException();
    }
  }

  /** Returns whether a variable of {@code type} can hold {@code value}. */
  public static boolean fits(Class<?> type, @Nullable Object value) {
    return value == null || type.isInstance(value);
  }

  /** Returns whether {@code value} is an array of more than that many dimensions. */
  public static boolean hasMoreDimensions(@Nullable Object value, int dimensions) {
    Class<?> type = value == null ? null : value.getClass();
    for (int left = dimensions; left >= 0 && type != null; left--) {
      type = type.getComponentType();
    }
    return type != null;
  }
}
