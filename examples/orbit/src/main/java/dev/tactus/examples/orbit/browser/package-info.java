/** The page of orbit. */
@NullMarked
package dev.tactus.examples.orbit.browser;

import org.jspecify.annotations.NullMarked;
