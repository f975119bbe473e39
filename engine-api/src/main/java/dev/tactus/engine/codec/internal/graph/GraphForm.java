package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.codec.internal.ByteReader;
import dev.tactus.engine.codec.internal.ByteWriter;
import dev.tactus.engine.codec.internal.Generated;
import org.jspecify.annotations.Nullable;

/**
 * The way into the graph form for one state's codec. Only generated code makes one, so a page whose
 * state is always a tree has none of this package's code.
 */
public final class GraphForm {
  private final Generated code;

  /** Made when first needed: it reads static fields, whose classes may still be initialising. */
  private volatile @Nullable Catalog catalog;

  public GraphForm(Generated code) {
    this.code = code;
  }

  public Catalog catalog() {
    Catalog known = catalog;
    if (known == null) {
      known = new Catalog(code).withConstants();
      catalog = known;
    }
    return known;
  }

  public GraphWriter writerOfBytes(ByteWriter out) {
    return GraphWriter.forBytes(catalog(), out);
  }

  public GraphWriter writerOfHash() {
    return GraphWriter.forHash(catalog());
  }

  public Object read(ByteReader in) {
    return Linker.link(catalog(), GraphReader.read(catalog().root(), in));
  }

  public Object copy(Object from, @Nullable Object into) {
    return GraphCopier.copyState(catalog(), from, into);
  }
}
