package dev.tactus.engine.codec.internal;

import dev.tactus.engine.codec.spi.Generated;
import dev.tactus.engine.generator.CodecGenerator;

/** Finds the generated code of a type. The browser build replaces it with a table. */
public final class GeneratedClasses {
  /** Apart, so that nothing leads a browser's compiler here. */
  private static final class Known {
    static final ClassValue<Generated> STATES = cache(true);
    static final ClassValue<Generated> MESSAGES = cache(false);
  }

  private GeneratedClasses() {}

  /** Returns the code for {@code root}, as a state or as a message. */
  public static Generated of(Class<?> root, boolean state) {
    return (state ? Known.STATES : Known.MESSAGES).get(root);
  }

  private static ClassValue<Generated> cache(boolean state) {
    return new ClassValue<>() {
      @Override
      protected Generated computeValue(Class<?> root) {
        return new CodecGenerator(root, state).load();
      }
    };
  }
}
