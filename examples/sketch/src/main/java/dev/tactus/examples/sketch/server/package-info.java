/** What only the host of sketch runs. */
@NullMarked
package dev.tactus.examples.sketch.server;

import org.jspecify.annotations.NullMarked;
