/** Compiles Java to a WebAssembly module that computes what the JVM computes. */
@NullMarked
package dev.tactus.wasm;

import org.jspecify.annotations.NullMarked;
