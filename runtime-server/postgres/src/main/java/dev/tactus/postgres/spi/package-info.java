/** The schema, and the connections that call its functions. */
@NullMarked
package dev.tactus.postgres.spi;

import org.jspecify.annotations.NullMarked;
