/** The rules of puck, which every peer runs. */
@NullMarked
package dev.tactus.examples.puck.rules;

import org.jspecify.annotations.NullMarked;
