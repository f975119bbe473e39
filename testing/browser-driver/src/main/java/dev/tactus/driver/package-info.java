/** Drives real browsers from tests. Start at {@link dev.tactus.driver.Browser}. */
@NullMarked
package dev.tactus.driver;

import org.jspecify.annotations.NullMarked;
