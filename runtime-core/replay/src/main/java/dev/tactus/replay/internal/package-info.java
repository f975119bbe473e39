/** The replay file, and the running of its frames. */
@NullMarked
package dev.tactus.replay.internal;

import org.jspecify.annotations.NullMarked;
