package dev.tactus.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GameMathTest {
  static List<Method> functions() {
    return Arrays.stream(GameMath.class.getDeclaredMethods())
        .filter(method -> Modifier.isPublic(method.getModifiers()))
        .sorted(Comparator.comparing(Method::getName))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("functions")
  void eachFunctionIsCloseToItsNamesake(Method function) throws ReflectiveOperationException {
    Method namesake = StrictMath.class.getMethod(function.getName(), function.getParameterTypes());
    var random = new Random(1);
    for (int sample = 0; sample < 2_000; sample++) {
      Object[] arguments = arguments(function, random);
      double expected = (Double) namesake.invoke(null, arguments);
      double tolerance = Double.isFinite(expected) ? 2 * Math.ulp(expected) : 0;
      assertThat((Double) function.invoke(null, arguments)).isCloseTo(expected, within(tolerance));
    }
  }

  // Fingerprints leave Tactus out, so nothing else would notice that stored matches had changed.
  @Test
  void theBitsAreTheSameInEveryRelease() throws ReflectiveOperationException {
    var random = new Random(2);
    long hash = 0;
    for (Method function : functions()) {
      for (int sample = 0; sample < 2_000; sample++) {
        double result = (Double) function.invoke(null, arguments(function, random));
        hash = hash * 31 + Double.doubleToLongBits(result);
      }
    }
    assertThat(hash).isEqualTo(192314847198121335L);
  }

  private static Object[] arguments(Method function, Random random) {
    return random
        .doubles(function.getParameterCount())
        .mapToObj(unit -> Math.scalb(unit - 0.5, random.nextInt(16) - 4))
        .toArray();
  }
}
