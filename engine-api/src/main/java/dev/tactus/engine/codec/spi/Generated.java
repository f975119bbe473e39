package dev.tactus.engine.codec.spi;

import dev.tactus.engine.codec.internal.StateForms;
import dev.tactus.engine.codec.internal.Visited;
import dev.tactus.engine.codec.internal.graph.Constants;
import dev.tactus.engine.codec.internal.graph.GraphCopier;
import dev.tactus.engine.codec.internal.graph.GraphNode;
import dev.tactus.engine.codec.internal.graph.GraphWriter;
import dev.tactus.engine.codec.internal.graph.TypeCatalog;
import org.jspecify.annotations.Nullable;

/**
 * What the generator writes for one root type: the code that touches a game's own fields. The
 * methods for graphs take a class by its {@code index}, its position among those that {@link
 * #describe} adds. What a type has no use for is left as it is here.
 */
@SuppressWarnings("DoNotCallSuggester")
public abstract class Generated {
  protected Generated() {}

  /** Returns the schema's text. */
  public abstract String schema();

  /** Returns the schema with the Java class of each collection, which tells how to make one. */
  public abstract String detailedSchema();

  /** Returns whether the types are closed, so that the methods for trees exist. */
  public boolean hasTreeForm() {
    return false;
  }

  /** Returns whether the methods for trees need a {@link Visited}. */
  public boolean looksForSharing() {
    return false;
  }

  /** Returns whether the rules, if they keep to the nullness that they declare, make only trees. */
  public boolean staysATree() {
    return false;
  }

  /** Returns null for a message, and in a browser for a state that {@link #staysATree}. */
  public @Nullable StateForms forms() {
    return null;
  }

  // For a state, `at` is null, and these throw NotATree at a value that has no tree form.

  public void writeTree(
      ByteWriter out, Object value, @Nullable String at, int depth, @Nullable Visited visited) {
    throw absent();
  }

  public Object readTree(ByteReader in, String at, int depth) {
    throw absent();
  }

  public int hashTree(Object value, @Nullable String at, int depth, @Nullable Visited visited) {
    throw absent();
  }

  public Object copyTree(
      Object value,
      @Nullable Object into,
      @Nullable String at,
      int depth,
      @Nullable Visited visited) {
    throw absent();
  }

  /** Calls the root's constructor. */
  public Object create() {
    throw absent();
  }

  /** Adds every type that a value may hold. */
  public abstract void describe(TypeCatalog catalog);

  /**
   * Adds the value of each static final field that may lead to an object of a state, and follows
   * them.
   */
  public void addConstants(Constants constants) {}

  /** Adds what the fields of a constant hold. */
  public void addParts(Constants constants, Object constant) {}

  /** Returns an object whose fields are all zero, or an array of objects of this length. */
  public Object allocate(int index, int length) {
    throw absent();
  }

  /** Returns an object whose fields are as its constructor leaves them, as far as can be known. */
  public Object construct(int index, @Nullable Object[] values) {
    throw absent();
  }

  /** Sets the fields of {@code blank} that are not {@link GraphNode#MISSING}, or makes a record. */
  public Object assemble(int index, @Nullable Object blank, @Nullable Object[] values) {
    throw absent();
  }

  /** Returns the components of a record that are no primitives. */
  public @Nullable Object[] references(int index, Object record) {
    throw absent();
  }

  public void writeFields(int index, GraphWriter writer, Object value) {
    throw absent();
  }

  /** Returns the copy of an object of a class or a record. */
  public Object copy(int index, GraphCopier copier, Object from) {
    throw absent();
  }

  public void copyFields(int index, GraphCopier copier, Object from, Object into) {
    throw absent();
  }

  /** Returns whether any class has a field for {@link GraphCopier#knownByMark}. */
  public boolean hasMarks() {
    return false;
  }

  public void markAsConstant(int index, Object value) {}

  public void dropTransients(int index, Object value) {}

  private static IllegalStateException absent() {
    return new IllegalStateException("The generator wrote no such method for this type");
  }
}
