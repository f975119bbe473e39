package dev.tactus.engine.codec.internal;

import dev.tactus.engine.codec.internal.graph.GraphCopier;
import dev.tactus.engine.codec.internal.graph.GraphFormat;
import dev.tactus.engine.codec.internal.graph.GraphReader;
import dev.tactus.engine.codec.internal.graph.GraphWriter;
import dev.tactus.engine.codec.internal.graph.Linker;
import dev.tactus.engine.codec.internal.graph.TypeCatalog;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.engine.codec.spi.Generated;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a state's form. One that is a tree of closed types has the tree form, which is smaller
 * and several times faster. Any other has the graph form. The form depends on the value alone, so
 * peers agree on it however each finds out.
 */
public final class TreeOrGraph implements StateForms {
  private final Generated code;

  /** Made when first needed: it reads static fields, whose classes may still be initialising. */
  private volatile @Nullable TypeCatalog catalog;

  /**
   * Whether a state shared an object. The tree methods look only for sharing that today's rules can
   * cause, and a snapshot may come from other rules. So from then on the graph is walked first.
   */
  private volatile boolean metSharing;

  public TreeOrGraph(Generated code) {
    this.code = code;
  }

  @Override
  public void prepare() {
    if (catalog == null) {
      catalog = new TypeCatalog(code).withConstants();
    }
  }

  public TypeCatalog catalog() {
    prepare();
    return Objects.requireNonNull(catalog);
  }

  @Override
  public void write(ByteWriter out, Object state) {
    int start = out.size();
    boolean walksFirst = metSharing;
    if (!walksFirst && writesTree(out, state)) {
      return;
    }
    if (!walk(GraphWriter.forBytes(catalog(), out), state) && walksFirst) {
      byte[] graph = out.bytesFrom(start);
      out.truncate(start);
      if (!writesTree(out, state)) {
        out.writeAll(graph);
      }
    }
  }

  public boolean writesTree(ByteWriter out, Object state) {
    if (!code.hasTreeForm()) {
      return false;
    }
    int start = out.size();
    Visited visited = visited();
    try {
      code.writeTree(out, state, null, 0, visited);
      if (!out.hasAt(start, GraphFormat.MARK)) {
        return true;
      }
    } catch (NotATree e) {
      // The caller writes the graph form.
    } finally {
      clear(visited);
    }
    out.truncate(start);
    return false;
  }

  @Override
  public Object readGraph(ByteReader in) {
    Object state = Linker.link(catalog(), GraphReader.read(catalog().root(), in));
    if (code.hasTreeForm() && !metSharing) {
      walk(GraphWriter.forHash(catalog()), state);
    }
    return state;
  }

  @Override
  public int hash(Object state) {
    GraphWriter writer = metSharing ? GraphWriter.forHash(catalog()) : null;
    if ((writer == null || !walk(writer, state)) && code.hasTreeForm()) {
      Visited visited = visited();
      try {
        return code.hashTree(state, null, 0, visited);
      } catch (NotATree e) {
        // The graph form's hash follows.
      } finally {
        clear(visited);
      }
    }
    if (writer == null) {
      writer = GraphWriter.forHash(catalog());
      walk(writer, state);
    }
    return writer.out().hash();
  }

  /** Returns whether {@code state} shares an object. */
  private boolean walk(GraphWriter writer, Object state) {
    writer.write(state);
    boolean shares = writer.sharing() != null;
    if (shares && !metSharing) {
      metSharing = true;
    }
    return shares;
  }

  @Override
  public Object copy(Object from, @Nullable Object into) {
    if (code.hasTreeForm() && !metSharing) {
      Visited visited = visited();
      try {
        return code.copyTree(from, into, null, 0, visited);
      } catch (NotATree e) {
        // The graph's copy sets every field of the root again.
      } finally {
        clear(visited);
      }
    }
    return GraphCopier.copyState(catalog(), from, into);
  }

  private @Nullable Visited visited() {
    return code.looksForSharing() ? Visited.begin(catalog().constants().table()) : null;
  }

  private static void clear(@Nullable Visited visited) {
    if (visited != null) {
      visited.clear();
    }
  }
}
