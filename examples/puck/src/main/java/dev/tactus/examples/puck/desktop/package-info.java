/** A Swing client of puck. */
@NullMarked
package dev.tactus.examples.puck.desktop;

import org.jspecify.annotations.NullMarked;
