package dev.tactus.engine.codec.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import java.util.Arrays;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;

/** A schema reads arrays an item at a time, so the faster ways must give the same bytes. */
class BulkBytesTest {
  @Property(tries = 200, seed = "1")
  void arraysAreWrittenAsTheirItemsAndReadBack(@ForAll int[] ints, @ForAll long[] bits) {
    // From bits, so that NaNs with payloads are among them.
    double[] doubles = Arrays.stream(bits).mapToDouble(Double::longBitsToDouble).toArray();
    float[] floats = new float[ints.length];
    var singly = new ByteWriter();
    Arrays.stream(ints).forEach(singly::writeInt);
    Arrays.stream(doubles).forEach(singly::writeDouble);
    for (int at = 0; at < ints.length; at++) {
      floats[at] = Float.intBitsToFloat(ints[at]);
      singly.writeFloat(floats[at]);
    }

    var out = new ByteWriter();
    out.writeAll(ints);
    out.writeAll(doubles);
    out.writeAll(floats);
    assertThat(out.toByteArray()).isEqualTo(singly.toByteArray());

    var in = new ByteReader(out.toByteArray());
    int[] readInts = new int[ints.length];
    double[] readDoubles = new double[doubles.length];
    float[] readFloats = new float[floats.length];
    in.readAll(readInts);
    in.readAll(readDoubles);
    in.readAll(readFloats);
    assertThat(readInts).isEqualTo(ints);
    assertThat(readDoubles).isEqualTo(doubles);
    assertThat(readFloats).isEqualTo(floats);
    assertThat(in.remaining()).isZero();
  }

  @Example
  void anArrayThatIsCutShortIsMalformed() {
    assertThatThrownBy(() -> new ByteReader(new byte[15]).readAll(new double[2]))
        .isInstanceOf(MalformedData.class);
    assertThatThrownBy(() -> new ByteReader(new byte[7]).readAll(new float[2]))
        .isInstanceOf(MalformedData.class);
  }

  @Property(tries = 300, seed = "1")
  void aStringIsItsLengthAndThenEachUnit(
      @ForAll @StringLength(max = 20) @AlphaChars String plain,
      @ForAll @Size(max = 4) char[] any,
      @ForAll boolean plainFirst) {
    String text = plainFirst ? plain + new String(any) : new String(any) + plain;
    var singly = new ByteWriter();
    singly.writeUnsigned(text.length());
    text.chars().forEach(singly::writeUnsigned);

    var out = new ByteWriter();
    out.writeString(text);
    assertThat(out.toByteArray()).isEqualTo(singly.toByteArray());
    assertThat(new ByteReader(out.toByteArray()).readString()).isEqualTo(text);
  }

  @Property(tries = 500, seed = "1")
  void aNumberOfAnyWidthIsSevenBitsToAByte(
      @ForAll long bits, @ForAll @IntRange(max = 63) int shift) {
    long value = (bits * 0x9E3779B97F4A7C15L) >> shift;
    var singly = new ByteWriter();
    long rest = (value << 1) ^ (value >> 63);
    for (; rest >>> 7 != 0; rest >>>= 7) {
      singly.writeByte((int) rest | 0x80);
    }
    singly.writeByte((int) rest);

    var out = new ByteWriter();
    out.writeLong(value);
    assertThat(out.toByteArray()).isEqualTo(singly.toByteArray());
    assertThat(new ByteReader(out.toByteArray()).readLong()).isEqualTo(value);
  }

  @Property(tries = 200, seed = "1")
  void aRunGivesTheSameBytesWhereverTheBufferEnds(
      @ForAll @IntRange(min = 20, max = 70) int before, @ForAll int small, @ForAll long large) {
    var singly = new ByteWriter();
    singly.writeAll(new byte[before]);
    singly.writeLong(large);
    singly.writeDouble((double) large);
    singly.writeFloat((float) small);
    singly.writeLong(small);

    var out = new ByteWriter();
    out.writeAll(new byte[before]);
    int half = out.putDouble(out.putLong(out.beginRun(4), large), (double) large);
    out.truncate(out.putInt(out.putFloat(half, (float) small), small));
    assertThat(out.toByteArray()).isEqualTo(singly.toByteArray());
  }
}
