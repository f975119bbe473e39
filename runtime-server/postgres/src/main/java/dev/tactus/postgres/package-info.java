/** Keeps rooms in PostgreSQL, where several nodes share them. */
@NullMarked
package dev.tactus.postgres;

import org.jspecify.annotations.NullMarked;
