/** What a room stores, and how it is read back. */
@NullMarked
package dev.tactus.room.spi.log;

import org.jspecify.annotations.NullMarked;
