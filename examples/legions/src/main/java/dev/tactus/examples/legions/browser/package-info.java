/** The page of legions. */
@NullMarked
package dev.tactus.examples.legions.browser;

import org.jspecify.annotations.NullMarked;
