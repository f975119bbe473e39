package dev.tactus.engine.codec.internal;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.engine.codec.internal.graph.Catalog;
import dev.tactus.engine.codec.internal.graph.GraphForm;
import dev.tactus.engine.codec.internal.graph.GraphFormat;
import dev.tactus.engine.codec.internal.graph.GraphWriter;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The codec of a state. The annotation processor's handles extend it.
 *
 * <p>A value has one of two forms. One that is a tree of closed types has the tree form, which is
 * smaller and several times faster. Any other has the graph form. The form depends on the value
 * alone, so peers agree on it however each finds out.
 */
@SuppressWarnings({"unchecked", "ReferenceEquality"})
public class GraphCodec<S> extends MessageCodec<S> implements StateCodec<S> {
  private final Generated code;

  /** Null in a page that needs only the tree form, where a state is treated like a message. */
  private final @Nullable GraphForm graphs;

  /**
   * Whether a value shared an object. The tree methods look only for sharing that today's rules can
   * cause, and a snapshot may come from other rules. So from then on the graph is walked first.
   */
  private volatile boolean metSharing;

  public GraphCodec(Class<S> type) {
    this(type, GeneratedClasses.of(type, true));
  }

  private GraphCodec(Class<S> type, Generated code) {
    super(type, code);
    this.code = code;
    graphs = code.graphForm();
  }

  @Override
  public final S create() {
    if (graphs != null) {
      // Before any rule runs, so that the constants are seen as their classes left them.
      var unused = graphs.catalog();
    }
    return (S) code.create();
  }

  @Override
  public final void write(ByteWriter out, S value) {
    if (graphs == null) {
      super.write(out, value);
      return;
    }
    int start = out.size();
    if (!metSharing && writesTree(out, value)) {
      return;
    }
    if (!walk(graphs.writerOfBytes(out), value) && metSharing) {
      byte[] graph = out.bytesFrom(start);
      out.truncate(start);
      if (!writesTree(out, value)) {
        out.writeAll(graph);
      }
    }
  }

  private boolean writesTree(ByteWriter out, S value) {
    if (!code.hasTreeForm()) {
      return false;
    }
    int start = out.size();
    Visited visited = visited();
    try {
      code.writeTree(out, value, null, 0, visited);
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
  public final S read(ByteReader in) {
    if (code.hasTreeForm() && !in.hasNext(GraphFormat.MARK)) {
      return super.read(in);
    }
    if (graphs == null) {
      throw new MalformedData(
          "The state has a shared object or an undeclared null, which these rules cannot make");
    }
    S value = (S) graphs.read(in);
    if (code.hasTreeForm() && !metSharing) {
      walk(graphs.writerOfHash(), value);
    }
    return value;
  }

  @Override
  final byte[] bytesOfMigrated(S value) {
    var writer = GraphWriter.forBytes(catalog(), new ByteWriter());
    writer.write(value);
    return writer.out().toByteArray();
  }

  @Override
  public final int hash(S value) {
    if (graphs == null) {
      return super.hash(value);
    }
    GraphWriter writer = metSharing ? graphs.writerOfHash() : null;
    if ((writer == null || !walk(writer, value)) && code.hasTreeForm()) {
      Visited visited = visited();
      try {
        return code.hashTree(value, null, 0, visited);
      } catch (NotATree e) {
        // The graph form's hash follows.
      } finally {
        clear(visited);
      }
    }
    if (writer == null) {
      writer = graphs.writerOfHash();
      walk(writer, value);
    }
    return writer.out().hash();
  }

  /** Returns whether {@code value} shares an object. */
  private boolean walk(GraphWriter writer, S value) {
    writer.write(value);
    boolean shares = writer.sharing() != null;
    if (shares && !metSharing) {
      metSharing = true;
    }
    return shares;
  }

  @Override
  public final S copyInto(S from, @Nullable S into) {
    if (from == into) {
      return from;
    }
    if (graphs == null) {
      return super.copyInto(from, into);
    }
    if (code.hasTreeForm() && !metSharing) {
      Visited visited = visited();
      try {
        return (S) code.copyTree(from, into, null, 0, visited);
      } catch (NotATree e) {
        // The graph's copy sets every field of the root again.
      } finally {
        clear(visited);
      }
    }
    return (S) graphs.copy(from, into);
  }

  @Override
  public final void forEachMutable(S value, BiConsumer<Object, String> action) {
    inspect(value).forEachMutable(action);
  }

  @Override
  public final void checkTree(S value) {
    GraphWriter walked = inspect(value);
    walked.checkConstants();
    String sharing = walked.sharing();
    if (sharing == null && code.staysATree()) {
      // As a page would, which has no other form to fall back on.
      super.write(new ByteWriter(), value);
    }
    if (sharing != null && writesTree(new ByteWriter(), value)) {
      throw new UnsupportedState(
          sharing,
          "by the doing of code that the codec has not seen, so a snapshot would make two of it."
              + " Name that code's class in @State(include = ...).");
    }
  }

  @Override
  public final void dropTransients(S state) {
    inspect(state).dropTransients();
  }

  private GraphWriter inspect(S value) {
    var writer = GraphWriter.forInspection(catalog(), writesTree(new ByteWriter(), value));
    writer.write(value);
    return writer;
  }

  @Override
  public final List<Class<?>> types() {
    return new Catalog(code).declaredClasses();
  }

  /** Returns what the static constants hold, for readers that have no classes. */
  public final byte[] constantsToBytes() {
    return GraphWriter.constantsToBytes(catalog());
  }

  private Catalog catalog() {
    return Objects.requireNonNull(graphs).catalog();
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
