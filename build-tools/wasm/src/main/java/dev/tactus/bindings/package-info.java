/** Lets a view written in JavaScript read a game's state and send its inputs. */
@NullMarked
package dev.tactus.bindings;

import org.jspecify.annotations.NullMarked;
