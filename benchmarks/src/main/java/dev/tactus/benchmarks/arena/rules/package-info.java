/** The workload that every measurement runs: bouncing entities, and players who steer. */
@NullMarked
package dev.tactus.benchmarks.arena.rules;

import org.jspecify.annotations.NullMarked;
