/** The entry of the WebAssembly module. */
@NullMarked
package dev.tactus.examples.whist.browser;

import org.jspecify.annotations.NullMarked;
