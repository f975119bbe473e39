/** Reads, writes and compares encoded values by their schema alone. Not for games. */
@NullMarked
package dev.tactus.engine.codec.internal.schema;

import org.jspecify.annotations.NullMarked;
