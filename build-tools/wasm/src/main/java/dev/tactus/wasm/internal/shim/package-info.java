/** Runs in the browser, in place of what TeaVM does differently from the JVM. */
@NullMarked
package dev.tactus.wasm.internal.shim;

import org.jspecify.annotations.NullMarked;
