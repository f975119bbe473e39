/** The schema, and the connections that call its functions. */
@NullMarked
package dev.tactus.postgres.internal;

import org.jspecify.annotations.NullMarked;
