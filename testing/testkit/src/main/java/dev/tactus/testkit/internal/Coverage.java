package dev.tactus.testkit.internal;

/** Fails a check in whose matches no player reached the rules, and which so proved nothing. */
public final class Coverage {
  private boolean played;
  private boolean reachedRules;
  private boolean acceptedRequest;
  private String lastInputRefusal = "";
  private String lastRequestRefusal = "";

  /** Notes a match; {@code refusal} is its last, or empty. */
  public void addInputs(int accepted, String refusal) {
    played = true;
    reachedRules |= accepted > 0;
    lastInputRefusal = refusal.isEmpty() ? lastInputRefusal : refusal;
  }

  /**
   * Notes what a match's referee did.
   *
   * @param eventsSince how many events it issued from its first accepted request on
   */
  public void addRequests(int accepted, int eventsSince, String refusal) {
    reachedRules |= eventsSince > 0;
    acceptedRequest |= accepted > 0;
    lastRequestRefusal = refusal.isEmpty() ? lastRequestRefusal : refusal;
  }

  public void require() {
    if (played && !reachedRules) {
      throw new AssertionError(
          "There was nothing to compare: "
              + (lastInputRefusal.isEmpty()
                  ? "nobody sent an input."
                  : "validate refused every input, last with \"" + lastInputRefusal + "\".")
              + aboutRequests()
              + " Give Matches moves that the game accepts, with playedBy(bots) or inputs(...).");
    }
  }

  private String aboutRequests() {
    if (acceptedRequest) {
      return " The referee accepted requests, but issued no event after one.";
    }
    return lastRequestRefusal.isEmpty()
        ? ""
        : " The referee refused every request, last with \"" + lastRequestRefusal + "\".";
  }
}
