package dev.tactus.conformance.probes;

import static dev.tactus.conformance.suite.Probes.all;

import dev.tactus.conformance.suite.Probes;
import dev.tactus.conformance.suite.Samples;

/** Every operator and conversion of the primitive types. */
// Each call draws another sample.
@SuppressWarnings("IdentityBinaryExpression")
final class OperatorProbes {
  private OperatorProbes() {}

  static void addTo(Probes probes) {
    probes.addNumeric(in -> operators(in.i(), in.i()));
    probes.addNumeric(in -> in.i() / in.i());
    probes.addNumeric(in -> in.i() % in.i());
    probes.addNumeric(in -> operators(in.l(), in.l()));
    probes.addNumeric(in -> in.l() / in.l());
    probes.addNumeric(in -> in.l() % in.l());
    probes.addNumeric(in -> operators(in.f(), in.f()));
    probes.addNumeric(in -> in.f() / in.f());
    probes.addNumeric(in -> in.f() % in.f());
    probes.addNumeric(in -> operators(in.d(), in.d()));
    probes.addNumeric(in -> in.d() / in.d());
    probes.addNumeric(in -> in.d() % in.d());
    probes.add(in -> evaluationOrder(in));
    probes.addNumeric(in -> divideInLoop(in.i(), in.i()));
    probes.addNumeric(in -> discardQuotient(in.l(), in.l()));
  }

  private static Object operators(int a, int b) {
    return all(
        a + b,
        a - b,
        a * b,
        -a,
        a - -b,
        a / 7,
        a % 7,
        a / -1,
        a % -1,
        a & b,
        a | b,
        a ^ b,
        ~a,
        a << b,
        a >> b,
        a >>> b,
        all(a < b, a <= b, a == b, a != b, a >= b, a > b, !(a < b), !(a >= b), a > 0 || !(b <= 0)),
        all((byte) a, (short) a, (char) a, (long) a, (float) a, (double) a));
  }

  private static Object operators(long a, long b) {
    return all(
        a + b,
        a - b,
        a * b,
        -a,
        a - -b,
        a / 7,
        a % 7,
        a / -1,
        a % -1,
        a & b,
        a | b,
        a ^ b,
        ~a,
        a << b,
        a >> b,
        a >>> b,
        all(a < b, a <= b, a == b, a != b, a >= b, a > b, !(a < b), !(a >= b), a > 0 || !(b <= 0)),
        all((byte) a, (short) a, (char) a, (int) a, (float) a, (double) a));
  }

  private static Object operators(float a, float b) {
    return all(
        a + b,
        a - b,
        a * b,
        -a,
        a - -b,
        a / 7,
        a % 7,
        a / -1,
        a % -1,
        (a + b) - a,
        a * b + a,
        a + (b + 1),
        a * 0,
        a + 0,
        0 - a,
        all(a < b, a <= b, a == b, a != b, a >= b, a > b, !(a < b), !(a >= b), a > 0 || !(b <= 0)),
        all((byte) a, (short) a, (char) a, (int) a, (long) a, (double) a));
  }

  private static Object operators(double a, double b) {
    return all(
        a + b,
        a - b,
        a * b,
        -a,
        a - -b,
        a / 7,
        a % 7,
        a / -1,
        a % -1,
        (a + b) - a,
        a * b + a,
        a + (b + 1),
        a * 0,
        a + 0,
        0 - a,
        all(a < b, a <= b, a == b, a != b, a >= b, a > b, !(a < b), !(a >= b), a > 0 || !(b <= 0)),
        all((byte) a, (short) a, (char) a, (int) a, (long) a, (float) a));
  }

  private static Object evaluationOrder(Samples in) {
    int[] cells = new int[10];
    cells[in.small() + 1] = in.small();
    cells[in.small() + 1] += cells[in.small() + 1]++ - in.small();
    int index = in.small() + 1;
    cells[index] = index = in.small();
    return all(
        cells,
        index,
        in.i() < in.i(),
        in.d() >= in.d(),
        !(in.f() > in.f()),
        in.l() << in.i(),
        in.i() - in.i(),
        in.flag() ^ in.flag());
  }

  // An optimiser must not move the division ahead of its guard.
  private static int divideInLoop(int dividend, int divisor) {
    int sum = 0;
    for (int round = 0; round < 3; round++) {
      if (divisor != 0) {
        sum += dividend % divisor + dividend / divisor;
      }
    }
    return sum;
  }

  @SuppressWarnings("UnusedVariable") // Nor may it drop a division that throws.
  private static boolean discardQuotient(long dividend, long divisor) {
    long unused = dividend / divisor;
    return true;
  }
}
