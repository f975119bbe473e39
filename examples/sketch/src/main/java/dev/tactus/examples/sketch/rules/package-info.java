/** The rules of sketch, which every peer runs. */
@NullMarked
package dev.tactus.examples.sketch.rules;

import org.jspecify.annotations.NullMarked;
