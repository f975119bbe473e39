/** One node at the extremes: many idle rooms, a crowded room, a large audience, a large state. */
@NullMarked
package dev.tactus.benchmarks.scale;

import org.jspecify.annotations.NullMarked;
