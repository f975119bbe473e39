package dev.tactus.engine;

/**
 * Where something stood in the last few ticks, so that a shot can be judged by what its sender saw.
 * Keep it in the state. A view draws an opponent {@link #at} the frame's {@code pastTime}, a shot
 * carries that time, and the rules look at the trail at the same time.
 */
public final class Trail {
  private static final int MAX_TICKS = 1_000;
  private static final int AXES = 3;

  /** A ring with the x, y and z of each tick. */
  private final double[] places;

  private int newestTick;

  /**
   * Begins the trail of something that has so far stood at {@code start}.
   *
   * @param ticks how far back it reaches, and so how old a view a client may claim: 1 to 1,000
   */
  public Trail(int ticks, Position start) {
    if (ticks < 1 || ticks > MAX_TICKS) {
      throw new IllegalArgumentException(
          "A trail reaches back from 1 to " + MAX_TICKS + " ticks, not " + ticks);
    }
    places = new double[AXES * (ticks + 1)];
    for (int tick = 0; tick <= ticks; tick++) {
      put(tick, start);
    }
  }

  /**
   * Notes where it stands at the end of {@code tick}. Call it in each update, after moving. In
   * ticks that were left out it counts as having stood still.
   */
  public void add(int tick, Position place) {
    if (tick < newestTick) {
      throw new IllegalArgumentException(
          "The trail has reached tick " + newestTick + ", so it cannot take tick " + tick);
    }
    for (int skipped = Math.max(newestTick + 1, tick - ticks()); skipped < tick; skipped++) {
      put(skipped, get(newestTick));
    }
    put(tick, place);
    newestTick = tick;
  }

  /**
   * Returns where it stood at {@code time}, in ticks with a fraction. Any number is safe: one that
   * is too early gives the oldest place, and one that is too late, or NaN, the newest.
   */
  public Position at(double time) {
    double within = time < newestTick ? Math.max(time, newestTick - ticks()) : newestTick;
    int tick = (int) Math.floor(within);
    return get(tick).towards(get(Math.min(tick + 1, newestTick)), within - tick);
  }

  private int ticks() {
    return places.length / AXES - 1;
  }

  private Position get(int tick) {
    int at = AXES * Math.floorMod(tick, ticks() + 1);
    return new Position(places[at], places[at + 1], places[at + 2]);
  }

  private void put(int tick, Position place) {
    int at = AXES * Math.floorMod(tick, ticks() + 1);
    places[at] = place.x();
    places[at + 1] = place.y();
    places[at + 2] = place.z();
  }
}
