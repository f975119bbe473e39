/** The page of tumble. */
@NullMarked
package dev.tactus.examples.tumble.browser;

import org.jspecify.annotations.NullMarked;
