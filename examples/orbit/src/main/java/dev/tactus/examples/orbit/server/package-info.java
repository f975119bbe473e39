/** What only the host of orbit runs. */
@NullMarked
package dev.tactus.examples.orbit.server;

import org.jspecify.annotations.NullMarked;
