package dev.tactus.processor;

/** Java source that indents itself by its braces. Each {@code #} in a line takes an argument. */
final class Source {
  private final StringBuilder text = new StringBuilder();
  private int depth;

  void line(String template, Object... arguments) {
    if (template.startsWith("}")) {
      depth--;
    }
    text.append(template.isEmpty() ? "" : "  ".repeat(depth));
    String[] pieces = template.split("#", -1);
    for (int at = 0; at < pieces.length; at++) {
      text.append(at == 0 ? "" : arguments[at - 1]).append(pieces[at]);
    }
    text.append('\n');
    if (template.endsWith("{")) {
      depth++;
    }
  }

  /** Adds a block of one statement. */
  void block(String head, String statement) {
    line("# {", head);
    line("#;", statement);
    line("}");
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
