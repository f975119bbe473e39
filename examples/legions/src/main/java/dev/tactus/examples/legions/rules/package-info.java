/** The rules of legions, which every peer runs. */
@NullMarked
package dev.tactus.examples.legions.rules;

import org.jspecify.annotations.NullMarked;
