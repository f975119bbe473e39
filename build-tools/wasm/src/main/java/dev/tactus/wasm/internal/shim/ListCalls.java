package dev.tactus.wasm.internal.shim;

import java.util.ArrayList;
import java.util.List;

/**
 * Takes a game's commonest calls of a list whose class the compiler cannot tell. Nearly all are
 * ArrayLists, and testing for one costs less than a call through an interface.
 */
public final class ListCalls {
  private ListCalls() {}

  public static int size(List<?> list) {
    return list instanceof ArrayList<?> array ? array.size() : list.size();
  }

  public static Object get(List<?> list, int index) {
    return list instanceof ArrayList<?> array ? array.get(index) : list.get(index);
  }
}
