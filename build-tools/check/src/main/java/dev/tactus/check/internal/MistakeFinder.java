package dev.tactus.check.internal;

import dev.tactus.check.internal.trace.Step;
import java.util.Optional;

/** Looks for one family of mistakes. */
interface MistakeFinder {
  /** Returns what is wrong with a step, and what to do instead. */
  Optional<String> inspect(Step step);
}
