package dev.tactus.processor;

import java.util.List;

/** A queue or a deque, written like a list. */
final class DequeShape extends ContainerShape {
  private final Shape item;

  DequeShape(String declared, Shape item) {
    super("list", declared, List.of(item));
    this.item = item;
  }

  @Override
  void check(Source code) {
    code.line("var deque = Lists.deque(value, at);");
  }

  @Override
  void writeBody(Source code) {
    code.line("out.noteMutable(deque, at);");
    writeContents(code, "false");
  }

  @Override
  void readBody(Source code) {
    code.line("var deque = Lists.reuseDeque(into);");
    code.line("deque.clear();");
    code.block(
        "for (int left = in.readFlaggedLength(); left > 0; left--)",
        "deque.addLast(" + item.read("null", "at") + ")");
    code.line("return deque;");
  }

  @Override
  void copyBody(Source code) {
    code.line("return Lists.copyDeque(deque, Lists.reuseDeque(into), #, at, depth);", copier(item));
  }
}
