package dev.tactus.lobby.internal;

/** The seats that a room can promise to quick-match clients who are still on their way to it. */
final class Vacancies {
  private int free;
  private int promised;

  synchronized boolean promise() {
    if (promised >= free) {
      return false;
    }
    promised++;
    return true;
  }

  /**
   * Takes both numbers in one step: a seat that counted twice, even for a moment, would send the
   * next client to a new room and leave two players waiting apart.
   */
  synchronized void update(int freeSeats, int promisesEnded) {
    free = freeSeats;
    promised -= promisesEnded;
  }
}
