/** All that a game's rules see. Start at {@link dev.tactus.engine.Engine}. */
@NullMarked
package dev.tactus.engine;

import org.jspecify.annotations.NullMarked;
