/** The page of tanks. */
@NullMarked
package dev.tactus.examples.tanks.browser;

import org.jspecify.annotations.NullMarked;
