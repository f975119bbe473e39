/** What the stores have in common. */
@NullMarked
package dev.tactus.store.spi;

import org.jspecify.annotations.NullMarked;
