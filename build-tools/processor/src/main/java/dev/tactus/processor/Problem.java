package dev.tactus.processor;

import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** A reason that no codec can be generated, with its fix. */
final class Problem extends RuntimeException {
  private final transient Element where;

  /** {@code text} continues a sentence that starts with the name of {@code where}. */
  Problem(Element where, String text) {
    super(nameOf(where) + " " + text);
    this.where = where;
  }

  static String nameOf(Element element) {
    return !(element instanceof TypeElement)
            && element.getEnclosingElement() instanceof TypeElement owner
        ? owner.getSimpleName() + "." + element.getSimpleName()
        : element.getSimpleName().toString();
  }

  Element where() {
    return where;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
