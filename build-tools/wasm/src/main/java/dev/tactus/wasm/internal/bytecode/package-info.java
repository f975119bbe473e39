/** Changes class files on their way into TeaVM. What a JVM runs is never changed. */
@NullMarked
package dev.tactus.wasm.internal.bytecode;

import org.jspecify.annotations.NullMarked;
