/** What a room stores, and how it is read back. */
@NullMarked
package dev.tactus.room.internal.log;

import org.jspecify.annotations.NullMarked;
