package dev.tactus.driver;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.opentest4j.TestAbortedException;

class ProgramsTest {
  @Test
  void aMissingProgramSkipsTheTest() {
    assertThatThrownBy(() -> new Programs(Map.of()).find("LYNX", "lynx"))
        .isInstanceOf(TestAbortedException.class)
        .hasMessage("lynx is not on the PATH. Install it, or set LYNX to it.");
  }

  @Test
  void aMissingProgramFailsInContinuousIntegration() {
    assertThatThrownBy(() -> new Programs(Map.of("CI", "true")).find("LYNX", "lynx"))
        .isInstanceOf(IllegalStateException.class);
  }

  @Test
  void aWrongSettingIsNamed() {
    assertThatThrownBy(() -> new Programs(Map.of("LYNX", "nowhere")).find("LYNX", "lynx"))
        .hasMessage("LYNX is nowhere, which is no program.");
  }
}
