package dev.tactus.conformance.probes;

import static dev.tactus.conformance.suite.Probes.all;

import dev.tactus.conformance.suite.Probes;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The classes that box primitives. */
// Libraries read Boolean.TRUE.
@SuppressWarnings("BooleanLiteral")
final class NumberProbes {
  private NumberProbes() {}

  static void addTo(Probes probes) {
    probes.addNumeric(in -> Integer.compare(in.i(), in.i()));
    probes.addNumeric(in -> Integer.compareUnsigned(in.i(), in.i()));
    probes.addNumeric(in -> Integer.min(in.i(), in.i()));
    probes.addNumeric(in -> Integer.max(in.i(), in.i()));
    probes.addNumeric(in -> Integer.sum(in.i(), in.i()));
    probes.addNumeric(in -> Integer.rotateLeft(in.i(), in.i()));
    probes.addNumeric(in -> Integer.rotateRight(in.i(), in.i()));
    probes.addNumeric(in -> Integer.signum(in.i()));
    probes.addNumeric(in -> Integer.bitCount(in.i()));
    probes.addNumeric(in -> Integer.highestOneBit(in.i()));
    probes.addNumeric(in -> Integer.lowestOneBit(in.i()));
    probes.addNumeric(in -> Integer.numberOfLeadingZeros(in.i()));
    probes.addNumeric(in -> Integer.numberOfTrailingZeros(in.i()));
    probes.addNumeric(in -> Integer.reverse(in.i()));
    probes.addNumeric(in -> Integer.reverseBytes(in.i()));
    probes.addNumeric(in -> Integer.hashCode(in.i()));
    probes.addNumeric(in -> Integer.toString(in.i()));
    probes.addNumeric(in -> Integer.toHexString(in.i()));
    probes.addNumeric(in -> Integer.toBinaryString(in.i()));
    probes.addNumeric(in -> Long.compare(in.l(), in.l()));
    probes.addNumeric(in -> Long.compareUnsigned(in.l(), in.l()));
    probes.addNumeric(in -> Long.min(in.l(), in.l()));
    probes.addNumeric(in -> Long.max(in.l(), in.l()));
    probes.addNumeric(in -> Long.sum(in.l(), in.l()));
    probes.addNumeric(in -> Long.rotateLeft(in.l(), in.i()));
    probes.addNumeric(in -> Long.rotateRight(in.l(), in.i()));
    probes.addNumeric(in -> Long.signum(in.l()));
    probes.addNumeric(in -> Long.bitCount(in.l()));
    probes.addNumeric(in -> Long.highestOneBit(in.l()));
    probes.addNumeric(in -> Long.lowestOneBit(in.l()));
    probes.addNumeric(in -> Long.numberOfLeadingZeros(in.l()));
    probes.addNumeric(in -> Long.numberOfTrailingZeros(in.l()));
    probes.addNumeric(in -> Long.reverse(in.l()));
    probes.addNumeric(in -> Long.reverseBytes(in.l()));
    probes.addNumeric(in -> Long.hashCode(in.l()));
    probes.addNumeric(in -> Long.toString(in.l()));
    probes.addNumeric(in -> Long.toHexString(in.l()));
    probes.addNumeric(in -> Long.toBinaryString(in.l()));
    probes.addNumeric(in -> Integer.toUnsignedLong(in.i()));
    probes.addNumeric(in -> Integer.parseInt(in.flag() ? in.text() : "" + in.l()));
    probes.addNumeric(in -> Long.parseLong(in.flag() ? in.text() : "" + in.l() + in.text()));
    probes.addNumeric(in -> Float.compare(in.f(), in.f()));
    probes.addNumeric(in -> Float.min(in.f(), in.f()));
    probes.addNumeric(in -> Float.max(in.f(), in.f()));
    probes.addNumeric(in -> Float.sum(in.f(), in.f()));
    probes.addNumeric(in -> Float.isNaN(in.f()));
    probes.addNumeric(in -> Float.isFinite(in.f()));
    probes.addNumeric(in -> Float.isInfinite(in.f()));
    probes.addNumeric(in -> Float.hashCode(in.f()));
    probes.addNumeric(in -> Float.floatToIntBits(in.f()));
    probes.addNumeric(in -> Double.compare(in.d(), in.d()));
    probes.addNumeric(in -> Double.min(in.d(), in.d()));
    probes.addNumeric(in -> Double.max(in.d(), in.d()));
    probes.addNumeric(in -> Double.sum(in.d(), in.d()));
    probes.addNumeric(in -> Double.isNaN(in.d()));
    probes.addNumeric(in -> Double.isFinite(in.d()));
    probes.addNumeric(in -> Double.isInfinite(in.d()));
    probes.addNumeric(in -> Double.hashCode(in.d()));
    probes.addNumeric(in -> Double.doubleToLongBits(in.d()));
    probes.addNumeric(in -> Float.intBitsToFloat(in.i()));
    probes.addNumeric(in -> Double.longBitsToDouble(in.l()));
    probes.addNumeric(in -> boxes(in.i(), in.i()));
    probes.addNumeric(in -> boxes(in.l(), in.l()));
    probes.addNumeric(in -> boxes(in.f(), in.f()));
    probes.addNumeric(in -> boxes(in.d(), in.d()));
    probes.addNumeric(in -> boxes((byte) in.i(), (byte) in.i()));
    probes.addNumeric(in -> boxes((short) in.i(), (short) in.i()));
    probes.add(
        in ->
            all(
                in.text().compareTo(in.text()),
                in.suit().compareTo(in.suit()),
                in.item().compareTo(in.item())));
    probes.add(
        in ->
            all(Long.valueOf(in.l()).compareTo(in.l()), Double.valueOf(in.d()).compareTo(in.d())));
    probes.add(in -> Byte.toUnsignedInt((byte) in.i()));
    probes.add(in -> Short.toUnsignedInt((short) in.i()));
    probes.add(in -> Byte.compare((byte) in.i(), (byte) in.i()));
    probes.add(in -> Short.compare((short) in.i(), (short) in.i()));
    probes.add(in -> Character.compare(in.c(), in.c()));
    probes.add(in -> all(Boolean.compare(in.flag(), in.flag()), Boolean.hashCode(in.flag())));
    probes.add(in -> all(Boolean.valueOf(in.flag()).booleanValue(), Boolean.TRUE, Boolean.FALSE));
    probes.add(in -> all(Character.valueOf(in.c()).charValue(), Character.toString(in.c())));
    probes.add(
        in ->
            all(
                Character.isSurrogate(in.c()),
                Character.isHighSurrogate(in.c()),
                Character.isLowSurrogate(in.c())));
    probes.add(in -> all(Character.isISOControl(in.c()), Character.charCount(in.i())));
    probes.add(in -> compare(in.c(), in.c()));
    probes.add(in -> compare(in.flag(), in.flag()));
    probes.add(in -> compare(in.text(), in.text()));
    probes.add(in -> compare(in.suit(), in.suit()));
    probes.addOnce(in -> everyCharacter(unit -> Character.isDigit((char) unit)));
    probes.addOnce(in -> everyCharacter(unit -> Character.isWhitespace((char) unit)));
  }

  private static <T extends Number & Comparable<T>> Object boxes(T a, T b) {
    return all(
        compare(a, b),
        a.byteValue(),
        a.shortValue(),
        a.intValue(),
        a.longValue(),
        a.floatValue(),
        a.doubleValue());
  }

  private static <T extends Comparable<T>> Object compare(T a, T b) {
    return all(a.compareTo(b), a.equals(b));
  }

  private static Object everyCharacter(IntPredicate test) {
    return IntStream.rangeClosed(0, Character.MAX_VALUE).filter(test).toArray();
  }
}
