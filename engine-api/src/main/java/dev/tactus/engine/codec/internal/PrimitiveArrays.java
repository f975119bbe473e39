package dev.tactus.engine.codec.internal;

import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.engine.codec.spi.schema.Layout.Kind;

/** The items of arrays of primitives, as both forms write and hash them. */
public final class PrimitiveArrays {
  private PrimitiveArrays() {}

  /** Returns the length of an array of primitives. */
  public static int length(Object array) {
    if (array instanceof int[] items) {
      return items.length;
    } else if (array instanceof byte[] items) {
      return items.length;
    } else if (array instanceof double[] items) {
      return items.length;
    } else if (array instanceof float[] items) {
      return items.length;
    } else if (array instanceof long[] items) {
      return items.length;
    } else if (array instanceof boolean[] items) {
      return items.length;
    }
    return array instanceof short[] items ? items.length : ((char[]) array).length;
  }

  public static Object allocate(Kind item, int length) {
    return switch (item) {
      case BOOLEAN -> new boolean[length];
      case BYTE -> new byte[length];
      case SHORT -> new short[length];
      case CHAR -> new char[length];
      case INT -> new int[length];
      case LONG -> new long[length];
      case FLOAT -> new float[length];
      default -> new double[length];
    };
  }

  public static void write(ByteWriter out, Object array) {
    if (array instanceof int[] items) {
      out.writeAll(items);
    } else if (array instanceof byte[] items) {
      out.writeAll(items);
    } else if (array instanceof double[] items) {
      out.writeAll(items);
    } else if (array instanceof float[] items) {
      out.writeAll(items);
    } else if (array instanceof long[] items) {
      for (long item : items) {
        out.writeLong(item);
      }
    } else if (array instanceof boolean[] items) {
      for (boolean item : items) {
        out.writeBoolean(item);
      }
    } else if (array instanceof short[] items) {
      for (short item : items) {
        out.writeInt(item);
      }
    } else {
      for (char item : (char[]) array) {
        out.writeUnsigned(item);
      }
    }
  }

  public static Object read(ByteReader in, Object array) {
    if (array instanceof int[] items) {
      in.readAll(items);
    } else if (array instanceof byte[] items) {
      in.readAll(items);
    } else if (array instanceof double[] items) {
      in.readAll(items);
    } else if (array instanceof float[] items) {
      in.readAll(items);
    } else if (array instanceof long[] items) {
      for (int at = 0; at < items.length; at++) {
        items[at] = in.readLong();
      }
    } else if (array instanceof boolean[] items) {
      for (int at = 0; at < items.length; at++) {
        items[at] = in.readBoolean();
      }
    } else if (array instanceof short[] items) {
      for (int at = 0; at < items.length; at++) {
        items[at] = in.readShort();
      }
    } else if (array instanceof char[] items) {
      for (int at = 0; at < items.length; at++) {
        items[at] = in.readChar();
      }
    }
    return array;
  }
}
