package dev.tactus.simulator.internal;

/** Something happened that Tactus promises never will. An error, so that nothing absorbs it. */
final class Violation extends AssertionError {
  Violation(String what) {
    super(what);
  }

  Violation(String what, Throwable cause) {
    super(what + ": " + cause + where(cause), cause);
  }

  private static String where(Throwable cause) {
    return cause.getStackTrace().length == 0 ? "" : " at " + cause.getStackTrace()[0];
  }
}
