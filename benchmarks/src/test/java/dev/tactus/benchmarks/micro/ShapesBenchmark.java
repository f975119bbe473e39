package dev.tactus.benchmarks.micro;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Runs {@link WideBenchmark}'s methods in {@link Turns}. It runs only when asked for by name. */
class ShapesBenchmark {
  private static final int SIZE = Integer.getInteger("size", 10_000);

  @Test
  void everyForm() {
    // The JIT sees every form before any is timed, as a game has several.
    Stream.of(WideState.Form.values()).forEach(ShapesBenchmark::measure);
    for (WideState.Form form : WideState.Form.values()) {
      System.out.println(form + ", microseconds: " + measure(form));
    }
  }

  private static Map<String, Double> measure(WideState.Form form) {
    var wide = new WideBenchmark();
    wide.form = form;
    wide.size = SIZE;
    wide.setUp();
    Map<String, Runnable> all = new LinkedHashMap<>();
    all.put("copy", wide::copyTactus);
    all.put("copy by Fory", wide::copyFory);
    all.put("snapshot", wide::snapshotTactus);
    all.put("snapshot by Fory", wide::snapshotFory);
    all.put("hash", wide::hashTactus);
    return Turns.bestMicros(all, 60, Math.max(1, 50_000 / SIZE));
  }
}
