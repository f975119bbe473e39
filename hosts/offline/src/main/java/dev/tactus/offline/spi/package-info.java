/** Joins a room and its clients in memory. It is compiled for browsers too. */
@NullMarked
package dev.tactus.offline.spi;

import org.jspecify.annotations.NullMarked;
