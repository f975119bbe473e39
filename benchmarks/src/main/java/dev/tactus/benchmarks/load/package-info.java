/** Runs the arena on Tactus and on its peers, as separate processes, and compares them. */
@NullMarked
package dev.tactus.benchmarks.load;

import org.jspecify.annotations.NullMarked;
