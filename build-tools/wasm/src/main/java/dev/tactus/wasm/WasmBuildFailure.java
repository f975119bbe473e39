package dev.tactus.wasm;

/** Code cannot be compiled for browsers. The message gives each cause and the calls to it. */
public final class WasmBuildFailure extends RuntimeException {
  /** Reports {@code problems}. */
  public WasmBuildFailure(String problems) {
    super(problems);
  }
}
