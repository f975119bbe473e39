package dev.tactus.testkit.internal;

/** Fails a check whose matches never reached the rules, and so proved nothing. */
public final class Coverage {
  private boolean played;
  private boolean accepted;
  private String lastRefusal = "";

  /** Notes a match; {@code refusal} is its last, or empty. */
  public void add(int acceptedInputs, String refusal) {
    played = true;
    accepted |= acceptedInputs > 0;
    lastRefusal = refusal.isEmpty() ? lastRefusal : refusal;
  }

  public void require() {
    if (played && !accepted) {
      throw new AssertionError(
          "There was nothing to compare: "
              + (lastRefusal.isEmpty()
                  ? "nobody sent an input."
                  : "validate refused every input, last with \"" + lastRefusal + "\".")
              + " Give Matches inputs that the rules accept, with playedBy(bots) or inputs(...).");
    }
  }
}
