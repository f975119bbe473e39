/** The rules of orbit, which every peer runs. */
@NullMarked
package dev.tactus.examples.orbit.rules;

import org.jspecify.annotations.NullMarked;
