/**
 * What Tactus's own hosts need to run a room. It is no part of the API. Start at {@link
 * dev.tactus.room.spi.RoomDriver}.
 */
@NullMarked
package dev.tactus.room.spi;

import org.jspecify.annotations.NullMarked;
