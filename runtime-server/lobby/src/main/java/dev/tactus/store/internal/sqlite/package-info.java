/** The store in a SQLite file. */
@NullMarked
package dev.tactus.store.internal.sqlite;

import org.jspecify.annotations.NullMarked;
