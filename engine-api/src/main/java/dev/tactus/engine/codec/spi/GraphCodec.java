package dev.tactus.engine.codec.spi;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.engine.codec.internal.GeneratedClasses;
import dev.tactus.engine.codec.internal.StateForms;
import dev.tactus.engine.codec.internal.TreeOrGraph;
import dev.tactus.engine.codec.internal.graph.GraphFormat;
import dev.tactus.engine.codec.internal.graph.GraphWriter;
import dev.tactus.engine.codec.internal.graph.TypeCatalog;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The codec of a state. The annotation processor's handles extend it. */
@SuppressWarnings({"unchecked", "ReferenceEquality"})
public class GraphCodec<S> extends MessageCodec<S> implements StateCodec<S> {
  private final Generated code;

  /** Null in a page that needs only the tree form, where a state is treated like a message. */
  private final @Nullable StateForms forms;

  public GraphCodec(Class<S> type) {
    this(type, GeneratedClasses.of(type, true));
  }

  private GraphCodec(Class<S> type, Generated code) {
    super(type, code);
    this.code = code;
    forms = code.forms();
  }

  @Override
  public final S create() {
    if (forms != null) {
      forms.prepare();
    }
    return (S) code.create();
  }

  @Override
  public final void write(ByteWriter out, S value) {
    if (forms == null) {
      super.write(out, value);
    } else {
      forms.write(out, value);
    }
  }

  @Override
  public final S read(ByteReader in) {
    if (code.hasTreeForm() && !in.hasNext(GraphFormat.MARK)) {
      return super.read(in);
    }
    if (forms == null) {
      throw new MalformedData(
          "The state has a shared object or an undeclared null, which these rules cannot make");
    }
    return (S) forms.readGraph(in);
  }

  @Override
  public final int hash(S value) {
    return forms == null ? super.hash(value) : forms.hash(value);
  }

  @Override
  public final S copyInto(S from, @Nullable S into) {
    if (from == into) {
      return from;
    }
    return forms == null ? super.copyInto(from, into) : (S) forms.copy(from, into);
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
    if (sharing != null && passesAsTree(value)) {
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

  @Override
  public final List<Class<?>> types() {
    return new TypeCatalog(code).declaredClasses();
  }

  /** Returns what the static constants hold, for readers that have no classes. */
  public final byte[] constantsToBytes() {
    return GraphWriter.constantsToBytes(both().catalog());
  }

  @Override
  final byte[] bytesOfMigrated(S value) {
    var writer = GraphWriter.forBytes(both().catalog(), new ByteWriter());
    writer.write(value);
    return writer.out().toByteArray();
  }

  private GraphWriter inspect(S value) {
    var writer = GraphWriter.forInspection(both().catalog(), passesAsTree(value));
    writer.write(value);
    return writer;
  }

  private boolean passesAsTree(S value) {
    return both().writesTree(new ByteWriter(), value);
  }

  private TreeOrGraph both() {
    return (TreeOrGraph) Objects.requireNonNull(forms);
  }
}
