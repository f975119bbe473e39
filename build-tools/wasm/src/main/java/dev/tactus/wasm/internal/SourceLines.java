package dev.tactus.wasm.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.debug.sourcemap.SourceMapBuilder;
import org.teavm.model.MethodReference;

/** A source map in which the compiler's own code, where it is inlined, has its caller's line. */
final class SourceLines extends SourceMapBuilder {
  private final Deque<Boolean> callersInGame = new ArrayDeque<>();
  private boolean inGame;

  @Override
  public void start(MethodReference inlined) {
    callersInGame.push(inGame);
    super.start(inlined);
  }

  @Override
  public void end() {
    inGame = callersInGame.pop();
    super.end();
  }

  @Override
  public void location(@Nullable String file, int line) {
    boolean ofGame =
        file != null && !file.startsWith("org/teavm/") && !file.startsWith("dev/tactus/wasm/");
    if (ofGame || !Boolean.TRUE.equals(callersInGame.peek())) {
      inGame = ofGame;
      super.location(file, line);
    }
  }
}
