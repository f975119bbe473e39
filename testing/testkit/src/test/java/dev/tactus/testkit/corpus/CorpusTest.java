package dev.tactus.testkit.corpus;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CorpusTest {
  static Stream<Mistake> mistakes() {
    return Stream.concat(StateMistakes.all().stream(), ConductMistakes.all().stream());
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void theBrokenGameIsCaughtWithItsTickAndPlace(Mistake mistake) {
    assertThatThrownBy(() -> mistake.check().accept(true), mistake.name())
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith("At tick ")
        .hasMessageFindingMatch(mistake.where());
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void theCorrectedGamePasses(Mistake mistake) {
    assertThatCode(() -> mistake.check().accept(false)).doesNotThrowAnyException();
  }
}
