package dev.tactus.engine.codec.spi;

import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.codec.Schema;
import dev.tactus.engine.codec.internal.GeneratedClasses;
import dev.tactus.engine.codec.internal.Values;
import dev.tactus.engine.codec.internal.graph.JsonToNodes;
import dev.tactus.engine.codec.internal.graph.Linker;
import dev.tactus.engine.codec.internal.graph.TypeCatalog;
import org.jspecify.annotations.Nullable;

/** The codec of a tree of closed types. The annotation processor's handles extend it. */
@SuppressWarnings("unchecked")
public class MessageCodec<T> implements Codec<T> {
  private final Class<T> type;
  private final Generated code;
  private final Schema schema;
  private final String name;

  public MessageCodec(Class<T> type) {
    this(type, GeneratedClasses.of(type, false));
  }

  MessageCodec(Class<T> type, Generated code) {
    this.type = type;
    this.code = code;
    String text = code.schema();
    schema = new Schema(text);
    name = text.substring("schema 1 ".length(), (text + "\n").indexOf('\n'));
  }

  @Override
  public final Class<T> type() {
    return type;
  }

  @Override
  public final Schema schema() {
    return schema;
  }

  @Override
  public void write(ByteWriter out, T value) {
    code.writeTree(out, value, name, 0, null);
  }

  @Override
  public T read(ByteReader in) {
    try {
      return (T) code.readTree(in, name, 0);
    } catch (RuntimeException e) {
      throw Values.malformed(e);
    }
  }

  @Override
  public T copyInto(T from, @Nullable T into) {
    return (T) code.copyTree(from, into, name, 0, null);
  }

  @Override
  public int hash(T value) {
    return code.hashTree(value, name, 0, null);
  }

  /** Makes a value of JSON that was read under another schema. */
  public final T migrate(@Nullable Object json) {
    var catalog = new TypeCatalog(code).withConstants();
    // Through bytes, which gives a message's lists the classes that reading does.
    return fromBytes(bytesOfMigrated((T) Linker.link(catalog, JsonToNodes.migrate(catalog, json))));
  }

  /** Returns the bytes of a value that today's rules did not make. */
  byte[] bytesOfMigrated(T value) {
    return toBytes(value);
  }
}
