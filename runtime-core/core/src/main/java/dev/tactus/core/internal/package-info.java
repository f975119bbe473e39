/** The step and the frame. Not for games: it may change in any release. */
@NullMarked
package dev.tactus.core.internal;

import org.jspecify.annotations.NullMarked;
