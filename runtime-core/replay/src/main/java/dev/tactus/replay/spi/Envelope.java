package dev.tactus.replay.spi;

import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.replay.Replay;
import dev.tactus.replay.ReplayException;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/**
 * The outside of a replay file: a signature, the format, the length of the rest and its CRC-32. The
 * rest is the length of the content, and the content as a zlib stream. Numbers take four bytes,
 * lowest first.
 */
final class Envelope {
  static final int FORMAT = 1;

  /** As in PNG, the first byte and the line ends show whether the file was handled as text. */
  private static final byte[] SIGNATURE = {
    (byte) 0x89, 'T', 'a', 'c', 't', 'u', 's', '\r', '\n', '\n'
  };

  private static final int HEAD_BYTES = SIGNATURE.length + 3 * Integer.BYTES;
  private static final int STREAM_START = HEAD_BYTES + Integer.BYTES;
  private static final String CANNOT_UNPACK = "The replay is damaged: it cannot be unpacked.";
  private static final int BUFFER_BYTES = 16 * 1024;

  private Envelope() {}

  static byte[] wrap(byte[] content) {
    requireSize(content.length);
    byte[] packed = deflate(content);
    var out = new ByteWriter();
    out.writeAll(head(packed.length, checksum(packed, 0)));
    out.writeAll(packed);
    return out.toByteArray();
  }

  static byte[] head(int restBytes, int restChecksum) {
    var out = new ByteWriter();
    out.writeAll(SIGNATURE);
    out.writeFixedInt(FORMAT);
    out.writeFixedInt(restBytes);
    out.writeFixedInt(restChecksum);
    return out.toByteArray();
  }

  /** Checks a file, and returns its zlib stream. */
  static byte[] stream(byte[] file) {
    checkSignature(file);
    requireSize(file.length);
    if (file.length < HEAD_BYTES) {
      throw new ReplayException("The replay is truncated: it has only " + file.length + " bytes.");
    }
    var head = new ByteReader(Arrays.copyOfRange(file, SIGNATURE.length, HEAD_BYTES));
    int format = head.readFixedInt();
    if (format != FORMAT) {
      throw new ReplayException(
          "The replay is in format " + format + ", and this build reads format " + FORMAT + ".");
    }
    long length = HEAD_BYTES + (head.readFixedInt() & 0xFFFFFFFFL);
    if (file.length != length) {
      throw new ReplayException(
          (file.length < length ? "The replay is truncated" : "The replay was altered")
              + ": it has "
              + file.length
              + " bytes, and should have "
              + length
              + ".");
    }
    if (head.readFixedInt() != checksum(file, HEAD_BYTES)) {
      throw new ReplayException("The replay was altered or damaged: it fails its checksum.");
    }
    if (file.length <= STREAM_START || contentBytes(file) < 0) {
      throw cannotUnpack();
    }
    requireSize(contentBytes(file));
    return Arrays.copyOfRange(file, STREAM_START, file.length);
  }

  static byte[] unwrap(byte[] file) {
    return inflate(stream(file), contentBytes(file));
  }

  /** Checks a file, and returns {@code content} if it has the length that the file gives. */
  static byte[] unwrap(byte[] file, byte[] content) {
    stream(file);
    if (content.length != contentBytes(file)) {
      throw cannotUnpack();
    }
    return content;
  }

  private static int contentBytes(byte[] file) {
    return new ByteReader(Arrays.copyOfRange(file, HEAD_BYTES, STREAM_START)).readFixedInt();
  }

  private static ReplayException cannotUnpack() {
    return new ReplayException(CANNOT_UNPACK);
  }

  private static void checkSignature(byte[] file) {
    if (file.length == 0) {
      throw new ReplayException("This is not a replay: the file is empty.");
    }
    for (int at = 0; at < Math.min(file.length, SIGNATURE.length); at++) {
      if (file[at] != SIGNATURE[at]) {
        throw new ReplayException(
            "This is not a Tactus replay, or is one that was converted, as to text or to JSON."
                + " Use the file as it was exported.");
      }
    }
  }

  private static int checksum(byte[] bytes, int from) {
    var crc = new CRC32();
    crc.update(bytes, from, bytes.length - from);
    return (int) crc.getValue();
  }

  private static byte[] deflate(byte[] content) {
    var deflater = new Deflater();
    deflater.setInput(content);
    deflater.finish();
    var out = new ByteWriter();
    out.writeFixedInt(content.length);
    byte[] buffer = new byte[BUFFER_BYTES];
    while (!deflater.finished()) {
      out.writeRaw(buffer, 0, deflater.deflate(buffer));
    }
    deflater.end();
    return out.toByteArray();
  }

  private static byte[] inflate(byte[] stream, int length) {
    var inflater = new Inflater();
    try {
      inflater.setInput(stream);
      byte[] content = new byte[length];
      for (int at = 0; at < length; ) {
        int count = inflater.inflate(content, at, length - at);
        if (count == 0) {
          throw new DataFormatException("The stream ends too soon");
        }
        at += count;
      }
      return content;
    } catch (DataFormatException malformed) {
      throw new ReplayException(CANNOT_UNPACK, malformed);
    } finally {
      inflater.end();
    }
  }

  static void requireSize(long bytes) {
    if (bytes > Replay.MAX_BYTES) {
      throw new ReplayException(
          "The replay holds more than the limit of " + (Replay.MAX_BYTES >> 20) + " MiB.");
    }
  }
}
