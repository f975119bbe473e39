/** Not for games: it may change in any release. */
@NullMarked
package dev.tactus.testkit.internal;

import org.jspecify.annotations.NullMarked;
