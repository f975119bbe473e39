package dev.tactus.engine.codec.internal.graph;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.internal.Values;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes objects of nodes, without recursion. An object is finished after all that it refers to,
 * where cycles allow, because records' constructors and the methods of keys read what they get.
 */
@SuppressWarnings("ReferenceEquality")
public final class Linker {
  /** How far a node has come. */
  static final class Progress {
    final @Nullable HeldType type;
    @Nullable Object object;
    int next;
    int references = 1;
    boolean making;
    boolean filled;

    /** Whether it is finished, and so is all that it leads to. */
    boolean whole;

    /** How many values a call of its hashCode may visit, if it is the JDK's or a record's. */
    long weight = 1;

    Progress(@Nullable HeldType type) {
      this.type = type;
    }
  }

  private final TypeCatalog catalog;

  /** Each node after those that it refers to, but for cycles. */
  private final List<GraphNode> order = new ArrayList<>();

  private long hashingLeft = 1000;

  private Linker(TypeCatalog catalog) {
    this.catalog = catalog;
  }

  /** Returns the object for {@code root}, or throws {@link MalformedData}. */
  public static Object link(TypeCatalog catalog, GraphNode root) {
    return linkInto(catalog, root, null);
  }

  static Object linkInto(TypeCatalog catalog, GraphNode root, @Nullable Object into) {
    var linker = new Linker(catalog);
    try {
      linker.sort(root);
      if (into != null) {
        catalog.code.dropTransients(0, into);
        progress(root).object = into;
      }
      if (catalog.root().hasTreeForm) {
        DeclaredTypes.check(linker.order);
      }
      linker.finishAll();
      return linker.object(root);
    } catch (RuntimeException e) {
      throw Values.malformed(e);
    } catch (StackOverflowError e) {
      throw new MalformedData("The data holds a key that contains itself");
    }
  }

  private static Progress progress(GraphNode node) {
    return Objects.requireNonNull(node.progress);
  }

  private void sort(GraphNode root) {
    var path = new ArrayList<GraphNode>();
    for (begin(root, path); !path.isEmpty(); ) {
      GraphNode node = path.get(path.size() - 1);
      Progress progress = progress(node);
      if (progress.next == node.values.length) {
        order.add(path.remove(path.size() - 1));
        hashingLeft += 64L * node.values.length;
        progress.next = 0;
      } else if (node.values[progress.next++] instanceof GraphNode part) {
        if (part.progress == null) {
          begin(part, path);
        } else {
          part.progress.references++;
        }
      }
    }
  }

  private void begin(GraphNode node, List<GraphNode> path) {
    boolean constant = node.type.form() == NodeType.Form.CONSTANT;
    node.progress = new Progress(constant ? null : catalog.named(node.type.name()));
    path.add(node);
  }

  private void finishAll() {
    List<GraphNode> waiting = new ArrayList<>();
    List<GraphNode> keyed = new ArrayList<>();
    for (GraphNode node : order) {
      Progress progress = progress(node);
      HeldType type = progress.type;
      boolean isKeyed = type != null && type.role == HeldType.Role.CONTAINER && isKeyed(type);
      boolean whole = true;
      boolean keysWhole = true;
      boolean partsExist = true;
      for (int at = 0; at < node.values.length; at++) {
        if (node.values[at] instanceof GraphNode part) {
          Progress held = progress(part);
          whole &= held.whole;
          keysWhole &= held.whole || !isKey(node, at);
          partsExist &= held.object != null || held.type == null || !held.type.isMadeWhole();
          if (type != null && type.role != HeldType.Role.CLASS) {
            progress.weight = Math.min(progress.weight + held.weight, Integer.MAX_VALUE);
          }
        }
      }
      if (type != null && type.role != HeldType.Role.CLASS) {
        progress.weight += node.values.length;
      }
      if (isKeyed && !keysWhole) {
        keyed.add(node);
      } else if (!partsExist) {
        waiting.add(node);
      } else {
        finish(node);
        progress.whole = whole;
      }
    }
    waiting.forEach(this::finish);
    keyed.forEach(this::finish);
  }

  private static boolean isKeyed(HeldType type) {
    return type.container().keyed;
  }

  private static boolean isKey(GraphNode node, int at) {
    return node.type.kind() != Kind.MAP
        || at < node.type.head()
        || (at - node.type.head()) % 2 == 0;
  }

  private void finish(GraphNode node) {
    Progress progress = progress(node);
    Object object = object(node);
    HeldType type = progress.type;
    if (type != null && !type.isMadeWhole()) {
      @Nullable Object[] values = resolve(node, node.values.length);
      switch (type.role) {
        case CLASS -> catalog.code.assemble(type.index, object, values);
        case ARRAY -> System.arraycopy(values, 0, object, 0, values.length);
        case CONTAINER -> fill(node, type.container(), object, values);
        default -> {}
      }
    }
    progress.filled = true;
    // Writing it again would copy it to each place, and nested ones would multiply.
    if (progress.references > 1
        && type != null
        && type.isMadeWhole()
        && !catalog.hasIdentity(type, object)) {
      throw new MalformedData("The data refers twice to a " + type.name + ", which is a value");
    }
  }

  private void fill(GraphNode node, Container container, Object object, @Nullable Object[] values) {
    for (int at = 0; container.keyed && at < values.length; at++) {
      if (node.values[at] instanceof GraphNode key && isKey(node, at)) {
        // Lists that share lists could make one call of hashCode take for ever.
        Progress held = progress(key);
        hashingLeft -= held.weight;
        if (hashingLeft < 0 || (!held.whole && key.type.form() == NodeType.Form.ITEMS)) {
          throw new MalformedData("The data holds collections as keys that nest without bound");
        }
      }
    }
    if (!container.fill(object, values)) {
      throw new MalformedData(
          "A "
              + container.name.substring(1)
              + " holds the same key twice, or is out of order: a key has changed since it went"
              + " in. Take it out before changing it.");
    }
  }

  /** Returns the object of a node, which may still be unfilled. */
  private Object object(GraphNode wanted) {
    Object known = progress(wanted).object;
    if (known != null) {
      return known;
    }
    var path = new ArrayList<GraphNode>();
    for (path.add(wanted); !path.isEmpty(); ) {
      GraphNode node = path.get(path.size() - 1);
      Progress progress = progress(node);
      progress.making = true;
      if (progress.next >= needed(node)) {
        progress.object = make(path.remove(path.size() - 1));
      } else if (node.values[progress.next++] instanceof GraphNode part
          && progress(part).object == null) {
        if (progress(part).making) {
          throw new MalformedData("The data holds a " + part.type.name() + " inside itself");
        }
        path.add(part);
      }
    }
    return Objects.requireNonNull(progress(wanted).object);
  }

  /** Returns how many of a node's first values must exist before its object can. */
  private static int needed(GraphNode node) {
    HeldType type = progress(node).type;
    if (type != null && type.isMadeWhole()) {
      return node.values.length;
    }
    return type != null && lacksFields(node) ? type.parameters : node.type.head();
  }

  private static boolean lacksFields(GraphNode node) {
    if (node.type.kind() == Kind.CLASS) {
      for (Object value : node.values) {
        if (value == GraphNode.MISSING) {
          return true;
        }
      }
    }
    return false;
  }

  private Object make(GraphNode node) {
    HeldType type = progress(node).type;
    if (type == null) {
      return catalog.constants().named(node.type.name().substring(1));
    }
    return switch (type.role) {
      case ENUM -> type.enumConstants[(Integer) node.payload()];
      case CLASS ->
          lacksFields(node)
              ? catalog.code.construct(type.index, resolve(node, type.parameters))
              : catalog.code.allocate(type.index, 0);
      case ARRAY -> catalog.code.allocate(type.index, node.values.length);
      case CONTAINER -> type.container().make.apply(resolve(node, needed(node)));
      case RECORD -> record(node, type);
      default -> node.payload();
    };
  }

  private Object record(GraphNode node, HeldType type) {
    Object record = catalog.code.assemble(type.index, null, resolve(node, node.values.length));
    for (int at = 0; type.hasOwnConstructor && at < node.values.length; at++) {
      if (node.values[at] instanceof GraphNode part
          && part.type.form() == NodeType.Form.ITEMS
          && !progress(part).filled
          && !keeps(type, record, object(part))) {
        throw new MalformedData(
            type.name
                + "."
                + node.type.declared().members.get(at)
                + " is copied by its constructor, but leads back to the record, so it cannot be"
                + " whole by then. Store it as it is given, or make the record a class.");
      }
    }
    return record;
  }

  private boolean keeps(HeldType type, Object record, Object given) {
    for (Object held : catalog.code.references(type.index, record)) {
      if (held == given) {
        return true;
      }
    }
    return false;
  }

  /** Returns a node's values, with objects in place of the nodes among the first {@code count}. */
  private @Nullable Object[] resolve(GraphNode node, int count) {
    @Nullable Object[] values = node.values.clone();
    for (int at = 0; at < count; at++) {
      if (values[at] instanceof GraphNode part) {
        values[at] = object(part);
      }
    }
    return values;
  }
}
