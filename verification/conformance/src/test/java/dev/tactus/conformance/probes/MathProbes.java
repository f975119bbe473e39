package dev.tactus.conformance.probes;

import static dev.tactus.conformance.suite.Probes.all;

import dev.tactus.conformance.suite.Probes;
import dev.tactus.conformance.suite.Samples;
import dev.tactus.engine.GameMath;
import dev.tactus.rng.Arc4Random;
import java.util.List;

/** {@link Math}, and what Tactus offers in place of the rest of it. */
final class MathProbes {
  private MathProbes() {}

  static void addTo(Probes probes) {
    probes.addNumeric(in -> Math.addExact(in.i(), in.i()));
    probes.addNumeric(in -> Math.addExact(in.l(), in.l()));
    probes.addNumeric(in -> Math.subtractExact(in.i(), in.i()));
    probes.addNumeric(in -> Math.subtractExact(in.l(), in.l()));
    probes.addNumeric(in -> Math.multiplyExact(in.i(), in.i()));
    probes.addNumeric(in -> Math.multiplyExact(in.l(), in.l()));
    probes.addNumeric(in -> Math.multiplyExact(in.l(), in.i()));
    probes.addNumeric(in -> Math.floorDiv(in.i(), in.i()));
    probes.addNumeric(in -> Math.floorDiv(in.l(), in.l()));
    probes.addNumeric(in -> Math.floorDiv(in.l(), in.i()));
    probes.addNumeric(in -> Math.floorMod(in.i(), in.i()));
    probes.addNumeric(in -> Math.floorMod(in.l(), in.l()));
    probes.addNumeric(in -> Math.floorMod(in.l(), in.i()));
    probes.addNumeric(in -> Math.incrementExact(in.i()));
    probes.addNumeric(in -> Math.incrementExact(in.l()));
    probes.addNumeric(in -> Math.decrementExact(in.i()));
    probes.addNumeric(in -> Math.decrementExact(in.l()));
    probes.addNumeric(in -> Math.negateExact(in.i()));
    probes.addNumeric(in -> Math.negateExact(in.l()));
    probes.addNumeric(in -> Math.absExact(in.i()));
    probes.addNumeric(in -> Math.absExact(in.l()));
    probes.addNumeric(in -> Math.toIntExact(in.l()));
    probes.addNumeric(in -> Math.abs(in.i()));
    probes.addNumeric(in -> Math.min(in.i(), in.i()));
    probes.addNumeric(in -> Math.max(in.i(), in.i()));
    probes.addNumeric(in -> Math.abs(in.l()));
    probes.addNumeric(in -> Math.min(in.l(), in.l()));
    probes.addNumeric(in -> Math.max(in.l(), in.l()));
    probes.addNumeric(in -> Math.abs(in.f()));
    probes.addNumeric(in -> Math.min(in.f(), in.f()));
    probes.addNumeric(in -> Math.max(in.f(), in.f()));
    probes.addNumeric(in -> Math.abs(in.d()));
    probes.addNumeric(in -> Math.min(in.d(), in.d()));
    probes.addNumeric(in -> Math.max(in.d(), in.d()));
    probes.addNumeric(in -> Math.round(in.f()));
    probes.addNumeric(in -> Math.signum(in.f()));
    probes.addNumeric(in -> Math.nextUp(in.f()));
    probes.addNumeric(in -> Math.nextDown(in.f()));
    probes.addNumeric(in -> Math.round(in.d()));
    probes.addNumeric(in -> Math.signum(in.d()));
    probes.addNumeric(in -> Math.nextUp(in.d()));
    probes.addNumeric(in -> Math.nextDown(in.d()));
    probes.addNumeric(in -> Math.floor(in.d()));
    probes.addNumeric(in -> Math.ceil(in.d()));
    probes.addNumeric(in -> Math.rint(in.d()));
    probes.addNumeric(in -> Math.sqrt(in.d()));
    probes.addNumeric(in -> Math.toRadians(in.d()));
    probes.addNumeric(in -> Math.toDegrees(in.d()));
    probes.addNumeric(in -> StrictMath.sqrt(in.d()));
    probes.addNumeric(in -> StrictMath.copySign(in.d(), in.d()));
    probes.addNumeric(in -> StrictMath.copySign(in.f(), in.f()));
    probes.addNumeric(in -> GameMath.sin(in.d()));
    probes.addNumeric(in -> GameMath.cos(in.d()));
    probes.addNumeric(in -> GameMath.tan(in.d()));
    probes.addNumeric(in -> GameMath.asin(in.d()));
    probes.addNumeric(in -> GameMath.acos(in.d()));
    probes.addNumeric(in -> GameMath.atan(in.d()));
    probes.addNumeric(in -> GameMath.exp(in.d()));
    probes.addNumeric(in -> GameMath.log(in.d()));
    probes.addNumeric(in -> GameMath.log10(in.d()));
    probes.addNumeric(in -> GameMath.cbrt(in.d()));
    probes.addNumeric(in -> GameMath.atan2(in.d(), in.d()));
    probes.addNumeric(in -> GameMath.hypot(in.d(), in.d()));
    probes.addNumeric(in -> GameMath.pow(in.d(), in.d()));
    probes.add(in -> draw(new Arc4Random(in.text()), in));
  }

  private static Object draw(Arc4Random random, Samples in) {
    List<Integer> items = in.list();
    random.shuffle(items);
    return all(
        items,
        random.nextInt(),
        random.nextLong(),
        random.nextBoolean(),
        random.nextDouble(),
        random.nextInt(9 + in.small()),
        random.nextInt(-5, Integer.MAX_VALUE),
        random.nextDouble(-1, 0.3),
        random.pick(List.of(1, 2, 3)));
  }
}
