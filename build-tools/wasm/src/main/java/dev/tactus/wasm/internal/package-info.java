/** Drives TeaVM and corrects its output. It may change in any release. */
@NullMarked
package dev.tactus.wasm.internal;

import org.jspecify.annotations.NullMarked;
