package dev.tactus.check.internal;

import dev.tactus.check.internal.trace.Step;
import dev.tactus.fingerprint.spi.AssetCall;
import dev.tactus.fingerprint.spi.ClassFiles;
import java.util.Optional;

/** Refuses an asset that the build cannot find or read. */
record AssetUse(ClassFiles classes) implements MistakeFinder {
  @Override
  public Optional<String> inspect(Step step) {
    try {
      AssetCall.at(step.routine(), step.instruction()).ifPresent(call -> call.content(classes));
      return Optional.empty();
    } catch (IllegalArgumentException unreadable) {
      return Optional.ofNullable(unreadable.getMessage());
    }
  }
}
