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
}
