package dev.tactus.check;

import java.util.List;

/**
 * Something in the rules that could desync.
 *
 * @param file the name of the source file
 * @param line the line in it, or 0 if that is not known
 * @param message what is wrong, and what to do instead
 * @param path the calls that lead there, innermost first, as in a stack trace
 */
public record Problem(String file, int line, String message, List<String> path) {
  /** Copies {@code path}. */
  public Problem {
    path = List.copyOf(path);
  }

  @Override
  public String toString() {
    var text = new StringBuilder(line > 0 ? file + ":" + line : file).append(": ").append(message);
    path.forEach(call -> text.append("\n    at ").append(call));
    return text.toString();
  }
}
