package dev.tactus.engine.generator;

import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.internal.Values;
import dev.tactus.engine.codec.internal.Visited;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.rng.Arc4Random;

/** The templates for single values. See {@link Hole}. */
@SuppressWarnings({"NullAway", "UnusedVariable", "EnumOrdinal"})
final class ValueTemplates {

  private ValueTemplates() {}

  static void writeString(ByteWriter out, Object value, String at, int depth, Visited visited) {
    out.writeString((String) Values.present(value, at));
  }

  static Object readString(ByteReader in, String at, int depth) {
    return in.readString();
  }

  static int hashString(Object value, String at, int depth, Visited visited) {
    return ((String) Values.present(value, at)).hashCode();
  }

  static void writePlayer(ByteWriter out, Object value, String at, int depth, Visited visited) {
    out.writeInt(((PlayerId) Values.present(value, at)).value());
  }

  static Object readPlayer(ByteReader in, String at, int depth) {
    return new PlayerId(in.readInt());
  }

  static int hashPlayer(Object value, String at, int depth, Visited visited) {
    return ((PlayerId) Values.present(value, at)).value();
  }

  static void writeEnum(ByteWriter out, Object value, String at, int depth, Visited visited) {
    out.writeUnsigned(((Enum<?>) Values.present(value, at)).ordinal());
  }

  static Object readEnum(ByteReader in, String at, int depth) {
    return Hole.constants()[in.readIndex(Hole.constants().length)];
  }

  static int hashEnum(Object value, String at, int depth, Visited visited) {
    return ((Enum<?>) Values.present(value, at)).ordinal();
  }

  static void writeRandom(ByteWriter out, Object value, String at, int depth, Visited visited) {
    out.writeAll(((Arc4Random) Values.present(value, at)).save());
    if (Hole.shared) {
      visited.once(value);
    }
  }

  static Object readRandom(ByteReader in, String at, int depth) {
    return Values.readRandom(in);
  }

  static int hashRandom(Object value, String at, int depth, Visited visited) {
    var random = (Arc4Random) Values.present(value, at);
    if (Hole.shared) {
      visited.once(value);
    }
    return random.hashCode();
  }

  static Object copyRandom(Object value, Object into, String at, int depth, Visited visited) {
    var random = (Arc4Random) Values.present(value, at);
    if (Hole.shared) {
      visited.once(value);
      into = visited.ifUnused(into);
    }
    if (into == null) {
      return new Arc4Random(random);
    }
    ((Arc4Random) into).copyFrom(random);
    return into;
  }

  static void writeNullable(ByteWriter out, Object value, String at, int depth, Visited visited) {
    out.writeBoolean(value != null);
    if (value != null) {
      Hole.write(out, value, at, depth, visited);
    }
  }

  static Object readNullable(ByteReader in, String at, int depth) {
    return in.readBoolean() ? Hole.read(in, at, depth) : null;
  }

  static int hashNullable(Object value, String at, int depth, Visited visited) {
    return value == null ? 0x5BD1E995 : Hole.hash(value, at, depth, visited);
  }

  static Object copyNullable(Object value, Object into, String at, int depth, Visited visited) {
    return value == null ? null : Hole.copy(value, into, at, depth, visited);
  }
}
