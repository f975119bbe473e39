package dev.tactus.conformance;

import java.io.IOException;
import java.util.List;

/** A place where rules run. Where one is not installed, using it skips the test, or fails in CI. */
interface Platform {
  /** Runs {@code program}, and returns the lines that it printed. */
  List<String> run(Program program, List<String> arguments) throws IOException;
}
