/** The page of puck. */
@NullMarked
package dev.tactus.examples.puck.browser;

import org.jspecify.annotations.NullMarked;
