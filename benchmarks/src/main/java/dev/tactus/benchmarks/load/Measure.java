package dev.tactus.benchmarks.load;

/** One figure of a sample. */
enum Measure {
  CPU("Server CPU, ms a room-second"),
  BYTES("Bytes down a client-second"),
  LATENCY("Input to another player, median ms"),
  P99_LATENCY("Input to another player, 99% ms");

  final String title;

  Measure(String title) {
    this.title = title;
  }

  double of(Sample sample) {
    return switch (this) {
      case CPU -> sample.cpuMillisPerRoomSecond();
      case BYTES -> sample.bytesPerClientSecond();
      case LATENCY -> sample.medianLatencyMillis();
      case P99_LATENCY -> sample.p99LatencyMillis();
    };
  }
}
