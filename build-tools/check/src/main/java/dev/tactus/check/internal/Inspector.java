package dev.tactus.check.internal;

import dev.tactus.fingerprint.internal.Reach.Site;
import java.util.Optional;

/** Looks for one family of mistakes. */
interface Inspector {
  /** Returns what is wrong with an instruction, and what to do instead. */
  Optional<String> inspect(Site site);
}
