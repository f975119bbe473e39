package dev.tactus.wasm.internal.shim;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.engine.codec.internal.Words;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

@PropertyDefaults(tries = 200)
class WordsShimTest {
  @Property(seed = "1")
  void itLoadsWhatTheJvmLoads(@ForAll @Size(16) byte[] bytes, @ForAll @IntRange(max = 8) int at) {
    assertThat(WordsShim.getInt(bytes, at)).isEqualTo(Words.getInt(bytes, at));
    assertThat(WordsShim.getLong(bytes, at)).isEqualTo(Words.getLong(bytes, at));
  }

  @Property(seed = "1")
  void itStoresWhatTheJvmStores(@ForAll long value) {
    byte[] expected = new byte[20];
    Words.putShort(expected, 1, (int) value);
    Words.putInt(expected, 5, (int) value);
    Words.putLong(expected, 11, value);

    byte[] actual = new byte[20];
    WordsShim.putShort(actual, 1, (int) value);
    WordsShim.putInt(actual, 5, (int) value);
    WordsShim.putLong(actual, 11, value);
    assertThat(actual).isEqualTo(expected);
  }

  @Property(seed = "1")
  void bothReadAscii(@ForAll @CharRange(to = 127) String text) {
    byte[] bytes = ("<" + text + ">").getBytes(US_ASCII);
    assertThat(WordsShim.getAscii(bytes, 1, text.length())).isEqualTo(text);
    assertThat(Words.getAscii(bytes, 1, text.length())).isEqualTo(text);
  }
}
