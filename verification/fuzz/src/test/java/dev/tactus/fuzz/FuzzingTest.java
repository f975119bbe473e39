package dev.tactus.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.Phase;
import dev.tactus.engine.codec.MalformedData;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class FuzzingTest {
  private static void run(Consumer<byte[]> decoder) {
    Fuzzing.run(List.of(decoder), MalformedData.class, new byte[] {0, 20});
  }

  @Test
  void aDecoderThatTrustsALengthIsCaught() {
    assertThatThrownBy(
            () -> run(bytes -> assertThat(Arrays.copyOf(bytes, bytes[0] << 20)).isNotEmpty()))
        .hasMessageContaining("allocate");
  }

  @Test
  void aDecoderThatThrowsSomethingElseIsCaught() {
    assertThatThrownBy(() -> run(bytes -> bytes[bytes[0]]++))
        .isInstanceOf(ArrayIndexOutOfBoundsException.class);
  }

  @Test
  void theHonestScriptPlaysAWholeMatch() {
    Specimen state = new Sitting(Sitting.honestScript()).room.state();

    assertThat(state.recent).hasSize(4);
    assertThat(state.phase()).isEqualTo(Phase.FINISHED);
  }
}
