/** The scripts that Redis runs, and the connections that call them. */
@NullMarked
package dev.tactus.redis.spi;

import org.jspecify.annotations.NullMarked;
