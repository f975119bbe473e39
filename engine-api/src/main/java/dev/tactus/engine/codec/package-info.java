/** Saves, copies, hashes and compares a game's types. Games rarely call it. */
@NullMarked
package dev.tactus.engine.codec;

import org.jspecify.annotations.NullMarked;
