/** The arena's server-only parts. */
@NullMarked
package dev.tactus.benchmarks.arena.server;

import org.jspecify.annotations.NullMarked;
