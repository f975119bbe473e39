package dev.tactus.conformance.probes;

import static dev.tactus.conformance.suite.Probes.all;

import dev.tactus.conformance.suite.Probes;
import dev.tactus.conformance.suite.Probes.On;
import dev.tactus.conformance.suite.Samples;
import java.util.Arrays;

/** Arrays of every type. */
final class ArrayProbes {
  private ArrayProbes() {}

  static void addTo(Probes probes) {
    ints(probes.on(in -> ints(in)));
    longs(probes.on(in -> longs(in)));
    doubles(probes.on(in -> doubles(in)));
    floats(probes.on(in -> floats(in)));
    bytes(probes.on(in -> bytes(in)));
    shorts(probes.on(in -> shorts(in)));
    chars(probes.on(in -> chars(in)));
    booleans(probes.on(in -> booleans(in)));
    objects(probes.on(in -> in.list().toArray(new Integer[0])));
    probes.add(in -> Arrays.deepEquals(new int[][] {ints(in)}, new int[][] {ints(in)}));
  }

  private static void ints(On<int[]> on) {
    on.get(
        (array, in) ->
            all(
                array.clone(),
                Arrays.equals(array, array.clone()),
                Arrays.equals(array, ints(in))));
    on.get((array, in) -> Arrays.copyOf(array, in.small()));
    on.get((array, in) -> Arrays.copyOfRange(array, in.small(), in.small()));
    on.get((array, in) -> Arrays.stream(array).toArray());
    on.run((array, in) -> Arrays.fill(array, in.i()));
    on.run((array, in) -> Arrays.fill(array, in.small(), in.small(), in.i()));
    on.run((array, in) -> System.arraycopy(array, in.small(), array, in.small(), in.small()));
    on.run((array, in) -> Arrays.sort(array));
    on.run((array, in) -> Arrays.sort(array, in.small(), in.small()));
    on.run((array, in) -> Arrays.setAll(array, index -> in.i()));
  }

  private static int[] ints(Samples in) {
    var array = new int[in.length()];
    for (int at = 0; at < array.length; at++) {
      array[at] = in.i();
    }
    return array;
  }

  private static void longs(On<long[]> on) {
    on.get(
        (array, in) ->
            all(
                array.clone(),
                Arrays.equals(array, array.clone()),
                Arrays.equals(array, longs(in))));
    on.get((array, in) -> Arrays.copyOf(array, in.small()));
    on.get((array, in) -> Arrays.copyOfRange(array, in.small(), in.small()));
    on.get((array, in) -> Arrays.stream(array).toArray());
    on.run((array, in) -> Arrays.fill(array, in.l()));
    on.run((array, in) -> Arrays.fill(array, in.small(), in.small(), in.l()));
    on.run((array, in) -> System.arraycopy(array, in.small(), array, in.small(), in.small()));
    on.run((array, in) -> Arrays.sort(array));
    on.run((array, in) -> Arrays.sort(array, in.small(), in.small()));
    on.run((array, in) -> Arrays.setAll(array, index -> in.l()));
  }

  private static long[] longs(Samples in) {
    var array = new long[in.length()];
    for (int at = 0; at < array.length; at++) {
      array[at] = in.l();
    }
    return array;
  }

  private static void doubles(On<double[]> on) {
    on.get(
        (array, in) ->
            all(
                array.clone(),
                Arrays.equals(array, array.clone()),
                Arrays.equals(array, doubles(in))));
    on.get((array, in) -> Arrays.copyOf(array, in.small()));
    on.get((array, in) -> Arrays.copyOfRange(array, in.small(), in.small()));
    on.get((array, in) -> Arrays.stream(array).toArray());
    on.run((array, in) -> Arrays.fill(array, in.d()));
    on.run((array, in) -> Arrays.fill(array, in.small(), in.small(), in.d()));
    on.run((array, in) -> System.arraycopy(array, in.small(), array, in.small(), in.small()));
    on.run((array, in) -> Arrays.sort(array));
    on.run((array, in) -> Arrays.sort(array, in.small(), in.small()));
    on.run((array, in) -> Arrays.setAll(array, index -> in.d()));
  }

  private static double[] doubles(Samples in) {
    var array = new double[in.length()];
    for (int at = 0; at < array.length; at++) {
      array[at] = in.d();
    }
    return array;
  }

  private static void floats(On<float[]> on) {
    on.get(
        (array, in) ->
            all(
                array.clone(),
                Arrays.equals(array, array.clone()),
                Arrays.equals(array, floats(in))));
    on.get((array, in) -> Arrays.copyOf(array, in.small()));
    on.get((array, in) -> Arrays.copyOfRange(array, in.small(), in.small()));
    on.run((array, in) -> Arrays.fill(array, in.f()));
    on.run((array, in) -> Arrays.fill(array, in.small(), in.small(), in.f()));
    on.run((array, in) -> System.arraycopy(array, in.small(), array, in.small(), in.small()));
    on.run((array, in) -> Arrays.sort(array));
  }

  private static float[] floats(Samples in) {
    var array = new float[in.length()];
    for (int at = 0; at < array.length; at++) {
      array[at] = in.f();
    }
    return array;
  }

  private static void bytes(On<byte[]> on) {
    on.get(
        (array, in) ->
            all(
                array.clone(),
                Arrays.equals(array, array.clone()),
                Arrays.equals(array, bytes(in))));
    on.get((array, in) -> Arrays.copyOf(array, in.small()));
    on.get((array, in) -> Arrays.copyOfRange(array, in.small(), in.small()));
    on.run((array, in) -> Arrays.fill(array, (byte) in.i()));
    on.run((array, in) -> Arrays.fill(array, in.small(), in.small(), (byte) in.i()));
    on.run((array, in) -> System.arraycopy(array, in.small(), array, in.small(), in.small()));
  }

  private static byte[] bytes(Samples in) {
    var array = new byte[in.length()];
    for (int at = 0; at < array.length; at++) {
      array[at] = (byte) in.i();
    }
    return array;
  }

  private static void shorts(On<short[]> on) {
    on.get(
        (array, in) ->
            all(
                array.clone(),
                Arrays.equals(array, array.clone()),
                Arrays.equals(array, shorts(in))));
    on.get((array, in) -> Arrays.copyOf(array, in.small()));
    on.get((array, in) -> Arrays.copyOfRange(array, in.small(), in.small()));
    on.run((array, in) -> Arrays.fill(array, (short) in.i()));
    on.run((array, in) -> Arrays.fill(array, in.small(), in.small(), (short) in.i()));
    on.run((array, in) -> System.arraycopy(array, in.small(), array, in.small(), in.small()));
  }

  private static short[] shorts(Samples in) {
    var array = new short[in.length()];
    for (int at = 0; at < array.length; at++) {
      array[at] = (short) in.i();
    }
    return array;
  }

  private static void chars(On<char[]> on) {
    on.get(
        (array, in) ->
            all(
                array.clone(),
                Arrays.equals(array, array.clone()),
                Arrays.equals(array, chars(in))));
    on.get((array, in) -> Arrays.copyOf(array, in.small()));
    on.get((array, in) -> Arrays.copyOfRange(array, in.small(), in.small()));
    on.run((array, in) -> Arrays.fill(array, in.c()));
    on.run((array, in) -> Arrays.fill(array, in.small(), in.small(), in.c()));
    on.run((array, in) -> System.arraycopy(array, in.small(), array, in.small(), in.small()));
    on.run((array, in) -> Arrays.sort(array));
  }

  private static char[] chars(Samples in) {
    var array = new char[in.length()];
    for (int at = 0; at < array.length; at++) {
      array[at] = in.c();
    }
    return array;
  }

  private static void booleans(On<boolean[]> on) {
    on.get(
        (array, in) ->
            all(
                array.clone(),
                Arrays.equals(array, array.clone()),
                Arrays.equals(array, booleans(in))));
    on.get((array, in) -> Arrays.copyOf(array, in.small()));
    on.get((array, in) -> Arrays.copyOfRange(array, in.small(), in.small()));
    on.run((array, in) -> Arrays.fill(array, in.flag()));
    on.run((array, in) -> Arrays.fill(array, in.small(), in.small(), in.flag()));
    on.run((array, in) -> System.arraycopy(array, in.small(), array, in.small(), in.small()));
  }

  private static boolean[] booleans(Samples in) {
    var array = new boolean[in.length()];
    for (int at = 0; at < array.length; at++) {
      array[at] = in.flag();
    }
    return array;
  }

  private static void objects(On<Integer[]> on) {
    on.get(
        (array, in) ->
            all(
                array.clone(),
                Arrays.equals(array, array.clone()),
                Arrays.stream(array).toArray()));
    on.get((array, in) -> Arrays.copyOf(array, in.small()));
    on.get((array, in) -> Arrays.copyOfRange(array, in.small(), in.small()));
    on.run((array, in) -> Arrays.fill(array, in.item()));
    on.run((array, in) -> Arrays.setAll(array, index -> in.item()));
    on.run((array, in) -> Arrays.sort(array));
    on.run((array, in) -> Arrays.sort(array, in.order()));
    on.run((array, in) -> Arrays.sort(array, in.small(), in.small(), in.order()));
    on.run((array, in) -> System.arraycopy(array, in.small(), array, in.small(), in.small()));
  }
}
