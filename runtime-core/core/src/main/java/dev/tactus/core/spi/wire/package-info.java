/** The messages between a client and a room, and what carries them. */
@NullMarked
package dev.tactus.core.spi.wire;

import org.jspecify.annotations.NullMarked;
