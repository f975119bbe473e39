package dev.tactus.engine.codec.internal;

import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import org.jspecify.annotations.Nullable;

/**
 * What a page does with a state that may be no tree. It is an interface whose one class only
 * generated code makes, so that a page without such a state has no code for graphs.
 */
public interface StateForms {
  /** Reads the static constants, before any rule can change one. */
  void prepare();

  void write(ByteWriter out, Object state);

  /** Reads the graph form. */
  Object readGraph(ByteReader in);

  int hash(Object state);

  Object copy(Object from, @Nullable Object into);
}
