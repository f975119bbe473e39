package dev.tactus.client.spi;

/**
 * Estimates the room's time at which a message sent now will have arrived. Each ping measures just
 * that, so neither the round trip nor its symmetry matters.
 */
final class ServerClock {
  static final int WINDOW = 16;
  private static final double MIN_MARGIN_MILLIS = 0.75;
  private static final double MAX_BOOST_MILLIS = 100;

  /** An input that is later than this met a stall, which no margin should try to cover. */
  private static final double STALL_MILLIS = 150;

  private static final double MIN_DRIFT_SPAN_MILLIS = 3_000;
  private static final double MAX_DRIFT = 0.02;

  /** How much faster or slower than real time the clock may run while it corrects itself. */
  private static final double SLEW = 0.2;

  private static final double JUMP_MILLIS = 250;
  private static final int SAMPLES_BEFORE_SLEWING = 4;

  private final double[] sentMillis = new double[WINDOW];
  private final double[] offsetMillis = new double[WINDOW];
  private final double[] doubtMillis = new double[WINDOW];
  private int samples;
  private double drift;
  private double boostMillis;
  private double targetAtZeroMillis;
  private double shownOffsetMillis;
  private double shownAtMillis;

  /** Returns how many pongs have come since the last reset. */
  int samples() {
    return samples;
  }

  void reset() {
    samples = 0;
    boostMillis = 0;
  }

  /**
   * Takes in a pong.
   *
   * @param heldMillis how long before {@code roomMillis} the ping may have arrived
   * @param lateMillis by how much an input missed its tick since the last one
   */
  void sample(double sentAtMillis, double roomMillis, double heldMillis, double lateMillis) {
    sentMillis[samples % WINDOW] = sentAtMillis;
    offsetMillis[samples % WINDOW] = roomMillis - heldMillis / 2 - sentAtMillis;
    doubtMillis[samples % WINDOW] = heldMillis / 2;
    int count = Math.min(++samples, WINDOW);
    drift = medianSlope(count);
    // A server reads all that has come before it seals, so its waits are no part of the link's.
    double[] earliest = new double[count];
    double fast = Double.POSITIVE_INFINITY;
    for (int at = 0; at < count; at++) {
      double residual = offsetMillis[at] - drift * sentMillis[at];
      earliest[at] = residual - doubtMillis[at];
      fast = Math.min(fast, residual + doubtMillis[at]);
    }
    sort(earliest, count);
    // One slow ping is an accident; two show what the link is like.
    double slow = Math.max(fast, earliest[count < SAMPLES_BEFORE_SLEWING ? count - 1 : count - 2]);
    double marginMillis = MIN_MARGIN_MILLIS + (slow - fast) / 2;
    boostMillis = boostMillis * 0.8 + (lateMillis < STALL_MILLIS ? lateMillis / 2 : 0);
    targetAtZeroMillis = slow + marginMillis + Math.min(boostMillis, MAX_BOOST_MILLIS);
  }

  /** Returns the room's time, running smoothly. Meaningful once there is a sample. */
  double roomMillis(double nowMillis, double extraMarginMillis) {
    double error = targetAtZeroMillis + extraMarginMillis + drift * nowMillis - shownOffsetMillis;
    double reach = SLEW * (nowMillis - shownAtMillis);
    boolean jump = samples <= SAMPLES_BEFORE_SLEWING || Math.abs(error) > JUMP_MILLIS;
    shownOffsetMillis += jump ? error : Math.max(-reach, Math.min(reach, error));
    shownAtMillis = nowMillis;
    return nowMillis + shownOffsetMillis;
  }

  /** The Theil-Sen estimate of how much faster the room's clock runs, which ignores outliers. */
  private double medianSlope(int count) {
    double[] slopes = new double[count * count / 2];
    int found = 0;
    for (int first = 0; first < count; first++) {
      for (int second = 0; second < count; second++) {
        double spanMillis = sentMillis[second] - sentMillis[first];
        if (spanMillis >= MIN_DRIFT_SPAN_MILLIS) {
          double change = offsetMillis[second] - offsetMillis[first];
          double doubt = doubtMillis[first] + doubtMillis[second];
          slopes[found++] = (change - Math.max(-doubt, Math.min(doubt, change))) / spanMillis;
        }
      }
    }
    if (found < WINDOW / 2) {
      return 0;
    }
    sort(slopes, found);
    return Math.max(-MAX_DRIFT, Math.min(MAX_DRIFT, slopes[found / 2]));
  }

  /** By insertion: there are few values, and the JDK's sort would add 3 KB to every page. */
  private static void sort(double[] values, int count) {
    for (int next = 1; next < count; next++) {
      double value = values[next];
      int at = next;
      for (; at > 0 && values[at - 1] > value; at--) {
        values[at] = values[at - 1];
      }
      values[at] = value;
    }
  }
}
