package dev.tactus.benchmarks.load;

/** One measure of one workload, for Tactus and for a peer in the same run. */
record Figure(String measure, String workload, String peerName, double tactus, double peer) {
  @Override
  public String toString() {
    return "%-38s %-24s Tactus %9.2f   %-15s %9.2f   peer / Tactus %7.2f"
        .formatted(measure, workload, tactus, peerName, peer, peer / tactus);
  }
}
