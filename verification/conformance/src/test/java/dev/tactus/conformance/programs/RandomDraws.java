package dev.tactus.conformance.programs;

import dev.tactus.rng.Arc4Random;

/** Prints, for each seed, the draws that the generator's test vectors hold. */
public final class RandomDraws {
  private RandomDraws() {}

  public static void main(String[] seeds) {
    for (String seed : seeds) {
      var doubles = new Arc4Random(seed);
      for (int draw = 1; draw <= 10_000; draw++) {
        double value = doubles.nextDouble();
        if (draw <= 5 || draw == 10_000) {
          System.out.println(bits(value));
        }
      }
      var ints = new Arc4Random(seed);
      for (int draw = 1; draw <= 3; draw++) {
        System.out.println(ints.nextInt());
      }
    }
  }

  public static String bits(double value) {
    return Long.toHexString(Double.doubleToLongBits(value));
  }
}
