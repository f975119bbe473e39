package dev.tactus.client.spi;

import dev.tactus.core.spi.wire.ServerMessage.Pong;

/** Paces the pings that set the clock and show the link to be alive. One is out at a time. */
final class Pinger {
  private static final int BURST = 8;
  private static final double BURST_GAP_MILLIS = 50;
  private static final double GAP_MILLIS = 1_000;
  private static final double RESTING_GAP_MILLIS = 5_000;

  final ServerClock clock = new ServerClock();
  private boolean awaitingPong;
  private double sentMillis = Double.NEGATIVE_INFINITY;
  private double roundTripMillis;
  private int quickUntilSamples = BURST;

  void connectionLost() {
    awaitingPong = false;
  }

  /** The room's clock has a new origin. A pong that is still to come will be by the new one. */
  void restart() {
    clock.reset();
    quickUntilSamples = BURST;
    if (!awaitingPong) {
      sentMillis = Double.NEGATIVE_INFINITY;
    }
  }

  /** The link has changed. Quick pings push the old ones out, and the clock slews to the new. */
  void measureAfresh() {
    quickUntilSamples = clock.samples() + ServerClock.WINDOW;
  }

  boolean isAwaitingPong() {
    return awaitingPong;
  }

  double sentMillis() {
    return sentMillis;
  }

  double nextPingMillis(boolean resting) {
    double gapMillis = resting ? RESTING_GAP_MILLIS : GAP_MILLIS;
    return sentMillis + (clock.samples() < quickUntilSamples ? BURST_GAP_MILLIS : gapMillis);
  }

  void pinged(double nowMillis) {
    awaitingPong = true;
    sentMillis = nowMillis;
  }

  void ponged(Pong pong, double nowMillis) {
    if (awaitingPong) {
      awaitingPong = false;
      double heldMillis = pong.heldMicros() / 1_000.0;
      double tookMillis = Math.max(0, nowMillis - sentMillis - heldMillis / 2);
      roundTripMillis += (tookMillis - roundTripMillis) / Math.min(4, clock.samples() + 1);
      clock.sample(
          sentMillis, pong.roomMicros() / 1_000.0, heldMillis, pong.lateMicros() / 1_000.0);
    }
  }

  int roundTripMillis() {
    return (int) (roundTripMillis + 0.5);
  }
}
