/** What the annotation processor generates for a game's types. Games rarely call it. */
@NullMarked
package dev.tactus.engine.codec;

import org.jspecify.annotations.NullMarked;
