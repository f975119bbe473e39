/** For the runtime and generated code. Not for games: it may change in any release. */
@NullMarked
package dev.tactus.engine.internal;

import org.jspecify.annotations.NullMarked;
