/** A game's page in the browser. Start at {@link dev.tactus.browser.GamePage}. */
@NullMarked
package dev.tactus.browser;

import org.jspecify.annotations.NullMarked;
