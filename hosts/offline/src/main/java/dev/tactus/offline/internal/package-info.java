/** Joins a room and its clients in memory. It is compiled for browsers too. */
@NullMarked
package dev.tactus.offline.internal;

import org.jspecify.annotations.NullMarked;
