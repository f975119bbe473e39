package dev.tactus.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.Migration;
import dev.tactus.engine.codec.Schema;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.room.spi.log.Changes;
import dev.tactus.room.spi.log.RoomImage;
import dev.tactus.room.spi.log.RoomWrite;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class SnapshotFuzzTest {
  private static final SpecimenCodec CODEC = SpecimenCodec.INSTANCE;
  private static final byte[] BLANK = CODEC.toBytes(new Specimen());
  private static final List<Consumer<byte[]>> DECODERS =
      List.of(
          SnapshotFuzzTest::state,
          SnapshotFuzzTest::underAnotherSchema,
          bytes -> CODEC.schema().diff(BLANK, bytes, 100),
          RoomImage::fromBytes,
          Changes::fromBytes);

  static Stream<byte[]> seeds() {
    var sitting = new Sitting(Sitting.honestScript());
    RoomImage image = sitting.room.image();
    var stored = new ByteWriter();
    stored.writeBytes(CODEC.schema().text().replace("moves", "turns").getBytes(ISO_8859_1));
    stored.writeBytes(image.state());
    return Stream.concat(
        Stream.of(
            Fuzzing.input(0, image.state()),
            Fuzzing.input(1, stored.toByteArray()),
            Fuzzing.input(2, image.state()),
            Fuzzing.input(3, image.toBytes())),
        sitting.bench.writes.stream()
            .filter(write -> write.kind() == RoomWrite.Kind.CHANGES)
            .map(write -> Fuzzing.input(4, write.bytes())));
  }

  /** What can be read must survive being copied, written, read by its schema and read again. */
  private static void state(byte[] bytes) {
    Specimen state = CODEC.fromBytes(bytes);
    byte[] written = CODEC.toBytes(state);
    try {
      Specimen copy = CODEC.copyInto(state, new Specimen());
      Specimen again = CODEC.fromBytes(CODEC.schema().fromJson(CODEC.schema().toJson(written)));
      for (Specimen other : List.of(copy, again)) {
        if (!Arrays.equals(written, CODEC.toBytes(other))
            || CODEC.hash(other) != CODEC.hash(state)) {
          throw new AssertionError("A state changed on the way: " + CODEC.diff(state, other, 3));
        }
      }
    } catch (MalformedData refused) {
      throw new AssertionError("What was written cannot be read", refused);
    }
  }

  private static void underAnotherSchema(byte[] bytes) {
    var in = new ByteReader(bytes);
    var schema = new Schema(new String(in.readBytes(), ISO_8859_1));
    Migration.byName()
        .rename("Specimen.Piece", "turns", "moves")
        .read(schema, in.readBytes(), CODEC);
  }

  @MethodSource("seeds")
  @FuzzTest(maxDuration = "10m")
  void aSnapshotIsReadWholeOrRefused(byte[] input) {
    Fuzzing.run(DECODERS, MalformedData.class, input);
  }
}
