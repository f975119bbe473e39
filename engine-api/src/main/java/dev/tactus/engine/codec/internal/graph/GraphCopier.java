package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.engine.codec.internal.IdentityTable;
import dev.tactus.engine.codec.internal.PrimitiveArrays;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.engine.spi.Header;
import dev.tactus.engine.spi.HeaderHolder;
import dev.tactus.rng.Arc4Random;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Copies a graph into new objects, depth first, so that a record's components are whole before its
 * constructor sees them. What lies too deep waits in a list.
 */
@SuppressWarnings("ReferenceEquality")
public final class GraphCopier {
  /** A browser's stack has room for several times this. */
  private static final int MAX_DEPTH = 100;

  /** The copy needs the order of work that only the {@link Linker} can find. */
  private static final class TooTangled extends RuntimeException {
    TooTangled() {
      super(null, null, false, false);
    }
  }

  /** The states that are being copied by their marks, which only one thread at a time may write. */
  private static final List<Object> MARKING = new ArrayList<>();

  private record Waiting(@Nullable HeldType type, int index, Object from, Object into) {}

  private final TypeCatalog catalog;
  private final @Nullable HeldType arrayList;
  private final IdentityTable constants;
  private final IdentityTable originals;
  private @Nullable Object[] copies;

  /** Each object that has a mark, at that index, and then its copy. */
  private Object[] marked;

  private int nextMark;
  private final List<Waiting> deep = new ArrayList<>();

  /** Sets and maps whose keys may not be whole yet. {@code from} is the copies of their parts. */
  private final List<Waiting> keyed = new ArrayList<>();

  private int depth;

  private final boolean marks;

  private GraphCopier(TypeCatalog catalog, boolean marks) {
    this.marks = marks;
    this.catalog = catalog;
    arrayList = catalog.find(GraphFormat.CONTAINER + Containers.ARRAY_LIST);
    constants = catalog.constants().table();
    originals = new IdentityTable(catalog.unmarkedHint);
    copies = new Object[catalog.unmarkedHint + 1];
    marked = new Object[catalog.marksHint + 2];
  }

  /** Returns the copy of a state, which is {@code into} unless that is null. */
  public static Object copyState(TypeCatalog catalog, Object from, @Nullable Object into) {
    Object root = into != null ? into : catalog.code.allocate(0, 0);
    // The listener belongs to the target, and is no part of a state.
    Header header = into instanceof HeaderHolder holder ? Header.of(holder) : null;
    boolean marks = catalog.code.hasMarks() && beginMarking(from);
    try {
      new GraphCopier(catalog, marks).run(from, root);
    } catch (TooTangled e) {
      // This also finds the field that holds what no state may.
      var out = new ByteWriter();
      GraphWriter.forBytes(catalog, out).write(from);
      GraphNode node = GraphReader.read(catalog.root(), new ByteReader(out.toByteArray()));
      try {
        Linker.linkInto(catalog, node, root);
      } catch (MalformedData impossible) {
        throw new UnsupportedState(
            catalog.root().name, "cannot be copied. " + impossible.getMessage());
      }
    } finally {
      if (marks) {
        endMarking(from);
      }
    }
    if (header != null) {
      Header.of((HeaderHolder) root).effects = header.effects;
      Header.of((HeaderHolder) root).viewers = header.viewers;
    }
    return root;
  }

  private static synchronized boolean beginMarking(Object state) {
    for (Object other : MARKING) {
      if (other == state) {
        return false;
      }
    }
    return MARKING.add(state);
  }

  private static synchronized void endMarking(Object state) {
    MARKING.removeIf(other -> other == state);
  }

  private void run(Object from, Object root) {
    originals.addIfAbsent(from);
    made(root);
    catalog.code.copyFields(0, this, from, root);
    for (int at = 0; at < deep.size(); at++) {
      Waiting next = deep.get(at);
      if (next.type == null) {
        catalog.code.copyFields(next.index, this, next.from, next.into);
      } else {
        fill(next.type, next.from, next.into);
      }
    }
    for (Waiting next : keyed) {
      put(Objects.requireNonNull(next.type).container(), next.into, (Object[]) next.from);
    }
    catalog.unmarkedHint = originals.size() + originals.size() / 8;
    catalog.marksHint = nextMark + nextMark / 16 * 2;
  }

  /** Returns the copy that {@code from} has. If there is none, {@link #made} must come next. */
  public @Nullable Object known(Object from) {
    int number = originals.addIfAbsent(from);
    if (number >= 0) {
      Object copy = copies[number];
      if (copy == null) {
        throw new TooTangled();
      }
      return copy;
    }
    if (constants.indexOf(from) >= 0) {
      made(from);
      return from;
    }
    return null;
  }

  /**
   * As {@link #known}, for an object with a field that holds its place in the last copy that met
   * it. That saves its identity hash, whose first use costs more than copying it.
   */
  public @Nullable Object knownByMark(Object from, int mark) {
    if (!usesMark(mark)) {
      return known(from);
    }
    return mark < nextMark && marked[mark] == from ? marked[mark + 1] : null;
  }

  /** Returns whether to set a mark. A constant's is negative, and stays so for every thread. */
  public boolean usesMark(int mark) {
    return marks && mark >= 0;
  }

  /** As {@link #made}, where {@link #usesMark} holds. Returns the original's new mark. */
  public int mark(Object from, Object copy) {
    int mark = nextMark;
    if (mark == marked.length) {
      marked = Arrays.copyOf(marked, 2 * mark);
    }
    marked[mark] = from;
    marked[mark + 1] = copy;
    nextMark = mark + 2;
    return mark;
  }

  /** Notes the copy of the object that {@link #known} was last asked about. */
  public void made(@Nullable Object copy) {
    int number = originals.size() - 1;
    if (number == copies.length) {
      copies = Arrays.copyOf(copies, 2 * number);
    }
    copies[number] = copy;
  }

  /** Returns whether to copy an object's fields now, and then {@link #leave}. Else they wait. */
  public boolean enter(int index, Object from, Object into) {
    if (depth >= MAX_DEPTH) {
      deep.add(new Waiting(null, index, from, into));
      return false;
    }
    depth++;
    return true;
  }

  public void leave() {
    depth--;
  }

  /** Returns the copy of any value. */
  public @Nullable Object copy(@Nullable Object from) {
    if (from == null) {
      return null;
    }
    // The commonest container is spared the search for its type.
    HeldType type = from.getClass() == ArrayList.class ? arrayList : catalog.typeOf(from);
    return type != null && type.role == HeldType.Role.CLASS
        ? catalog.code.copy(type.index, this, from)
        : copyOther(type, from);
  }

  private Object copyOther(@Nullable HeldType type, Object from) {
    if (type == null) {
      if (constants.indexOf(from) < 0) {
        throw new TooTangled();
      }
      return from;
    }
    if (type.immutable || type.role == HeldType.Role.SCALAR || type.role == HeldType.Role.ENUM) {
      return from;
    }
    if (type.isMadeWhole()) {
      return whole(type, from);
    }
    Object known = catalog.hasIdentity(type, from) ? known(from) : from;
    return known != null ? known : mutable(type, from);
  }

  /** As {@link #copy}, and quickest for an ArrayList of the class at {@code itemIndex}. */
  public @Nullable Object copyList(@Nullable Object from, int itemIndex) {
    if (from == null || from.getClass() != ArrayList.class || depth >= MAX_DEPTH) {
      return copy(from);
    }
    Object known = known(from);
    if (known != null) {
      return known;
    }
    var list = (ArrayList<?>) from;
    var into = new ArrayList<@Nullable Object>(list.size());
    made(into);
    depth++;
    for (int at = 0, size = list.size(); at < size; at++) {
      into.add(catalog.code.copy(itemIndex, this, list.get(at)));
    }
    depth--;
    return into;
  }

  private Object whole(HeldType type, Object from) {
    if (constants.indexOf(from) >= 0) {
      return from;
    }
    if (++depth > 3 * MAX_DEPTH) {
      throw new TooTangled();
    }
    Object copy = type.role == HeldType.Role.RECORD ? record(type, from) : value(type, from);
    depth--;
    return copy;
  }

  private Object record(HeldType type, Object from) {
    if (!type.hasOwnConstructor) {
      return catalog.code.copy(type.index, this, from);
    }
    int number = -1;
    if (catalog.hasIdentity(type, from)) {
      Object known = known(from);
      if (known != null) {
        return known;
      }
      made(null);
      number = originals.size() - 1;
    }
    int waiting = deep.size() + keyed.size();
    Object copy;
    try {
      copy = catalog.code.copy(type.index, this, from);
    } catch (RuntimeException sawWhatIsNotWhole) {
      throw new TooTangled();
    }
    if (deep.size() + keyed.size() != waiting) {
      throw new TooTangled();
    }
    if (number >= 0) {
      copies[number] = copy;
    }
    return copy;
  }

  private Object value(HeldType type, Object from) {
    @Nullable Object[] parts = type.container().parts(from);
    boolean same = true;
    for (int at = 0; at < parts.length; at++) {
      Object copy = copy(parts[at]);
      same &= copy == parts[at];
      parts[at] = copy;
    }
    return same ? from : type.container().make.apply(parts);
  }

  private Object mutable(HeldType type, Object from) {
    if (type.role == HeldType.Role.RANDOM || type.role == HeldType.Role.PRIMITIVES) {
      Object copy = leaf(type, from);
      made(copy);
      return copy;
    }
    Object into;
    if (type.role == HeldType.Role.ARRAY) {
      into = catalog.code.allocate(type.index, ((Object[]) from).length);
      made(into);
    } else if (from instanceof ArrayList<?> list) {
      into = new ArrayList<>(list.size());
      made(into);
    } else {
      int number = originals.size() - 1;
      made(null);
      Container container = type.container();
      @Nullable Object[] parts = container.parts(from);
      if (container.needs == Container.Needs.COMPARATOR) {
        parts[0] = copy(parts[0]);
      }
      into = container.make.apply(parts);
      copies[number] = into;
      return fillOrWait(type, parts, into);
    }
    return fillOrWait(type, from, into);
  }

  private static Object leaf(HeldType type, Object from) {
    if (from instanceof Arc4Random random) {
      return new Arc4Random(random);
    }
    int length = PrimitiveArrays.length(from);
    Object copy = PrimitiveArrays.allocate(type.kind, length);
    System.arraycopy(from, 0, copy, 0, length);
    return copy;
  }

  private Object fillOrWait(HeldType type, Object from, Object into) {
    if (depth >= MAX_DEPTH) {
      deep.add(new Waiting(type, 0, from, into));
    } else {
      depth++;
      fill(type, from, into);
      depth--;
    }
    return into;
  }

  /** {@code from} is the original array or ArrayList, or the parts of any other container. */
  @SuppressWarnings("unchecked")
  private void fill(HeldType type, Object from, Object into) {
    if (from instanceof ArrayList<?> list) {
      var copy = (ArrayList<@Nullable Object>) into;
      for (int at = 0, size = list.size(); at < size; at++) {
        copy.add(copy(list.get(at)));
      }
      return;
    }
    @Nullable Object[] parts = (Object[]) from;
    if (type.role == HeldType.Role.ARRAY) {
      for (int at = 0; at < parts.length; at++) {
        ((Object[]) into)[at] = copy(parts[at]);
      }
      return;
    }
    Container container = type.container();
    boolean keysAreOld = container.head() == 0 || parts[0] == null || isConstant(parts[0]);
    for (int at = container.head(); at < parts.length; at++) {
      Object copy = copy(parts[at]);
      keysAreOld &= copy == parts[at] || (container.isMap && (at - container.head()) % 2 == 1);
      parts[at] = copy;
    }
    if (container.keyed && !keysAreOld) {
      keyed.add(new Waiting(type, 0, parts, into));
    } else {
      put(container, into, parts);
    }
  }

  private boolean isConstant(@Nullable Object value) {
    return value != null && constants.indexOf(value) >= 0;
  }

  private static void put(Container container, Object into, @Nullable Object[] parts) {
    if (!container.fill(into, parts)) {
      throw new TooTangled();
    }
  }
}
