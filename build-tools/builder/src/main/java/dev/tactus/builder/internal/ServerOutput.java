package dev.tactus.builder.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Reads what a server prints, and picks out what went wrong. */
final class ServerOutput {
  private static final int MOST_LINES = 200;

  /** A log's own line, and then the exception's. */
  private static final int LINES_BEFORE_A_TRACE = 2;

  private final Deque<String> recent = new ArrayDeque<>();
  private final StringBuilder trace = new StringBuilder();

  /** Takes the next line. If it is part of a stack trace, returns that trace so far. */
  Optional<String> add(String line) {
    boolean continues =
        !trace.isEmpty() && (line.startsWith("\t") || line.startsWith("Caused by: "));
    if (!continues) {
      trace.setLength(0);
      if (line.startsWith("\tat ")) {
        List.copyOf(recent)
            .subList(Math.max(0, recent.size() - LINES_BEFORE_A_TRACE), recent.size())
            .forEach(before -> trace.append(before).append('\n'));
      }
    }
    recent.add(line);
    if (recent.size() > MOST_LINES) {
      recent.remove();
    }
    return trace.isEmpty()
        ? Optional.empty()
        : Optional.of(trace.append(line).append('\n').toString());
  }

  /** Returns the last lines, which say why a server has ended. */
  String tail() {
    return String.join("\n", recent);
  }
}
