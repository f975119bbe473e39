/** For generated code. Not for games: it may change in any release. */
@NullMarked
package dev.tactus.engine.codec.internal;

import org.jspecify.annotations.NullMarked;
