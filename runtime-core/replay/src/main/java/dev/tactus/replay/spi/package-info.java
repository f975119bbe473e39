/** The replay file, and the running of its frames. */
@NullMarked
package dev.tactus.replay.spi;

import org.jspecify.annotations.NullMarked;
