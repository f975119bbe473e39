package dev.tactus.processor;

import java.util.List;

/** A list. Its flag says that it cannot change, so that it comes back fit to be shared. */
final class ListShape extends ContainerShape {
  /** Whether a list of this field can change. */
  enum Freezing {
    /** As the list that was written. */
    AS_WRITTEN,
    /** It is in a message, and is read as a list that cannot change. */
    WHEN_READ,
    /** Tactus itself guarantees that it cannot. */
    ALWAYS
  }

  private final Shape item;
  private final Freezing freezing;

  ListShape(String declared, Shape item, Freezing freezing) {
    super("list", declared, List.of(item));
    this.item = item;
    this.freezing = freezing;
  }

  private boolean shareable() {
    return declared.equals("List") && !(item instanceof NullableShape) && item.immutable();
  }

  @Override
  boolean changesInPlace() {
    return freezing != Freezing.ALWAYS;
  }

  @Override
  void check(Source code) {
    code.line("Lists.check(value, at);");
  }

  @Override
  void openLoop(Source code) {
    code.line("for (int i = 0, length = value.size(); i < length; i++) {");
    code.line("var item = value.get(i);");
  }

  @Override
  void writeBody(Source code) {
    if (changesInPlace()) {
      code.block("if (!Lists.frozen(value))", "out.noteMutable(value, at)");
    }
    boolean flagged = freezing == Freezing.AS_WRITTEN && shareable();
    writeContents(code, flagged ? "Lists.frozen(value)" : "false");
  }

  @Override
  void readBody(Source code) {
    if (shareable()) {
      code.line("boolean frozen = #;", freezing == Freezing.AS_WRITTEN ? "in.peekFlag()" : "true");
    }
    code.line("int length = in.readFlaggedLength();");
    code.line("var list = Lists.reuse(into, 0);");
    code.line("list.ensureCapacity(length);");
    code.block("for (int i = 0; i < length; i++)", "list.add(" + item.read("null", "at") + ")");
    code.line("return #list;", shareable() ? "frozen ? java.util.List.copyOf(list) : " : "");
  }

  @Override
  void copyBody(Source code) {
    if (shareable()) {
      code.block("if (Lists.frozen(value))", "return value");
    }
    code.line("int length = value.size();");
    code.line("var list = Lists.reuse(into, length);");
    code.line("int kept = list.size();");
    code.line("for (int i = 0; i < kept; i++) {");
    code.line("var old = list.get(i);");
    code.line("var copy = #;", item.copy("value.get(i)", "old", "at"));
    code.block("if (copy != old)", "list.set(i, copy)");
    code.line("}");
    code.block(
        "for (int i = kept; i < length; i++)",
        "list.add(" + item.copy("value.get(i)", "null", "at") + ")");
    code.line("return list;");
  }
}
