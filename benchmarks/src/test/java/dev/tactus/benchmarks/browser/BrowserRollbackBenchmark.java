package dev.tactus.benchmarks.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.wasm.WasmBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times a rollback in Chromium and on this JVM, in turns. It runs only when asked for by name. */
class BrowserRollbackBenchmark {
  private static final int ROUNDS = 150;
  private static final double BATCH_MICROS = 10_000;
  private static final String LOAD =
      """
      import('data:text/javascript;base64,' + arguments[0])
        .then(({load}) => load(Uint8Array.from(atob(arguments[1]), c => c.charCodeAt(0))))
        .then(module => void (window.rollbacks = module.exports))""";

  @Test
  void chromiumAgainstTheJvm(@TempDir Path folder) throws IOException {
    Path module = folder.resolve("rollbacks.wasm");
    WasmBuild.of(Rollbacks.class.getName()).writeTo(module);
    try (Browser browser = Browser.chromium()) {
      Page page = browser.open("about:blank");
      page.eval(LOAD, base64(folder.resolve(WasmBuild.LOADER)), base64(module));
      System.out.printf("8-tick rollback, %s and Java %s%n", browser.version(), Runtime.version());
      for (int workload = 0; workload < Rollbacks.WORKLOADS.size(); workload++) {
        compare(page, workload);
      }
    }
  }

  private static void compare(Page page, int workload) {
    var jvm = new Fastest(count -> Rollbacks.micros(workload, count));
    var chromium =
        new Fastest(count -> call(page, "micros(" + workload + ", " + count + ")").doubleValue());
    for (int round = 0; round < ROUNDS; round++) {
      jvm.runBatch();
      chromium.runBatch();
    }
    assertThat(call(page, "hash(" + workload + ")").intValue()).isEqualTo(Rollbacks.hash(workload));
    System.out.printf(
        "%-12s JVM %8.2f us   Chromium %8.2f us   %4.1f times%n",
        Rollbacks.WORKLOADS.get(workload).game,
        jvm.micros,
        chromium.micros,
        chromium.micros / jvm.micros);
  }

  private static Number call(Page page, String method) {
    return (Number) page.eval("window.rollbacks." + method);
  }

  private static String base64(Path file) throws IOException {
    return Base64.getEncoder().encodeToString(Files.readAllBytes(file));
  }

  /** Keeps the best batch, which is the one that warm-up and other processes disturbed least. */
  private static final class Fastest {
    private final IntToDoubleFunction batch;
    private int count = 1;
    double micros = Double.POSITIVE_INFINITY;

    Fastest(IntToDoubleFunction batch) {
      this.batch = batch;
    }

    void runBatch() {
      double mean = batch.applyAsDouble(count);
      if (mean * count < BATCH_MICROS) {
        count *= 2; // A page's clock is too coarse for so short a batch.
      } else {
        micros = Math.min(micros, mean);
      }
    }
  }
}
