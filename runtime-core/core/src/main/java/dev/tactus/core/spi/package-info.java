/** The step and the frame. Not for games: it may change in any release. */
@NullMarked
package dev.tactus.core.spi;

import org.jspecify.annotations.NullMarked;
