/** Legions in a libGDX window. */
@NullMarked
package dev.tactus.examples.legions.desktop;

import org.jspecify.annotations.NullMarked;
