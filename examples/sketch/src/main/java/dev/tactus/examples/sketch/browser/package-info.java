/** The page of sketch. */
@NullMarked
package dev.tactus.examples.sketch.browser;

import org.jspecify.annotations.NullMarked;
