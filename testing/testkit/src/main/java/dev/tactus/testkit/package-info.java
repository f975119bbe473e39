/** Tests for a game. Start at {@link dev.tactus.testkit.Determinism}. */
@NullMarked
package dev.tactus.testkit;

import org.jspecify.annotations.NullMarked;
