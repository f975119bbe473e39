package dev.tactus.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.codec.MalformedData;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.engine.codec.internal.Values;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.processor.sample.Order;
import dev.tactus.processor.sample.OrderCodec;
import dev.tactus.processor.sample.World;
import dev.tactus.processor.sample.WorldCodec;
import dev.tactus.processor.sample.Worlds;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class MalformedDataTest {
  private static final WorldCodec WORLDS = WorldCodec.INSTANCE;
  private static final OrderCodec ORDERS = OrderCodec.INSTANCE;

  @Test
  void everyTruncationIsRefused() {
    byte[] bytes = WORLDS.toBytes(Worlds.of(5));
    for (int length = 0; length < bytes.length; length++) {
      byte[] cut = Arrays.copyOf(bytes, length);
      assertThatThrownBy(() -> WORLDS.fromBytes(cut)).isInstanceOf(MalformedData.class);
    }
  }

  @Test
  void aChangedBitIsRefusedOrChangesTheHash() {
    World original = Worlds.of(6);
    byte[] bytes = WORLDS.toBytes(original);
    int accepted = 0;
    for (int bit = 0; bit < bytes.length * 8; bit += 3) {
      byte[] changed = bytes.clone();
      changed[bit / 8] ^= (byte) (1 << bit % 8);
      World read;
      try {
        read = WORLDS.fromBytes(changed);
      } catch (MalformedData refused) {
        continue;
      }
      accepted++;
      assertThat(WORLDS.hash(read) == WORLDS.hash(original))
          .isEqualTo(WORLDS.diff(read, original, 1).isEmpty());
    }
    assertThat(accepted).isGreaterThan(100);
  }

  @Test
  void aLengthIsCheckedBeforeAnythingIsAllocated() {
    var out = new ByteWriter();
    out.writeUnsigned(2);
    out.writeFlaggedLength(1_000_000_000, false);

    assertThatThrownBy(() -> ORDERS.fromBytes(out.toByteArray()))
        .hasMessage("A length of 1000000000 is too much for the 0 bytes left");
  }

  @Test
  void aRecordsOwnCheckRefusesTheData() {
    byte[] nineCells = new byte[20];
    nineCells[0] = 2;
    nineCells[1] = 9 << 1;

    assertThatThrownBy(() -> ORDERS.fromBytes(nineCells))
        .isInstanceOf(MalformedData.class)
        .hasMessageEndingWith("A line has at most 8 cells");
  }

  @Test
  void whatNestsTooDeepToReadCannotBeWritten() {
    Order order = Order.Stance.HOLD;
    for (int depth = 0; depth < Values.MAX_DEPTH; depth++) {
      order = new Order.Say("", order);
    }
    byte[] deepest = ORDERS.toBytes(order);
    assertThat(ORDERS.hash(ORDERS.fromBytes(deepest))).isEqualTo(ORDERS.hash(order));
    assertThat(ORDERS.schema().fromJson(ORDERS.schema().toJson(deepest))).isEqualTo(deepest);

    var deeper = new Order.Say("", order);
    assertThatThrownBy(() -> ORDERS.toBytes(deeper)).isInstanceOf(UnsupportedState.class);
    var out = new ByteWriter();
    out.writeRaw(deepest, 0, 3);
    out.writeRaw(deepest, 0, deepest.length);
    assertThatThrownBy(() -> ORDERS.fromBytes(out.toByteArray()))
        .isInstanceOf(MalformedData.class)
        .hasMessageContaining("nests over");
  }
}
