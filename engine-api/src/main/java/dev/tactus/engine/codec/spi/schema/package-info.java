/** Reads, writes and compares encoded values by their schema alone. Not for games. */
@NullMarked
package dev.tactus.engine.codec.spi.schema;

import org.jspecify.annotations.NullMarked;
