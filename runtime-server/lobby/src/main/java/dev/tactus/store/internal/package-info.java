/** What the stores have in common. */
@NullMarked
package dev.tactus.store.internal;

import org.jspecify.annotations.NullMarked;
