package dev.tactus.wasm.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import org.teavm.backend.wasm.WasmGCTarget;

/** The JavaScript module that loads a compiled one: TeaVM's, with errors that can be read. */
final class Loader {
  // An error takes the name of its exception's class, and keeps frames beyond the constructors'.
  private static final Map<String, String> EDITS =
      Map.of(
          "takeStackTrace(r){",
          "takeStackTrace(r){a.thrown=r;",
          "{new E(a,e)}",
          "{const n=Error.stackTraceLimit;Error.stackTraceLimit=40;"
              + "new E(a,e).name=a.thrown;Error.stackTraceLimit=n}",
          "\"(could not fetch message)\"",
          "\"\"");

  private Loader() {}

  /** Returns the script, which exports {@code load} and {@code explain}. */
  static byte[] script() throws IOException {
    String script = read(WasmGCTarget.class, "wasm-gc-module-runtime.min.js");
    for (Map.Entry<String, String> edit : EDITS.entrySet()) {
      if (!script.contains(edit.getKey())) {
        throw new IllegalStateException("This version of TeaVM's loader lacks " + edit.getKey());
      }
      script = script.replace(edit.getKey(), edit.getValue());
    }
    String explain = read(Loader.class, "explain.js").replaceAll("(?s)/\\*\\*.*?\\*/", "");
    return (script + "\n" + explain).getBytes(StandardCharsets.UTF_8);
  }

  static String read(Class<?> neighbour, String name) throws IOException {
    try (InputStream script = Objects.requireNonNull(neighbour.getResourceAsStream(name))) {
      return new String(script.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
