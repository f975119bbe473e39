/** The room as a state machine. Start at {@link dev.tactus.room.internal.Room}. */
@NullMarked
package dev.tactus.room.internal;

import org.jspecify.annotations.NullMarked;
