/** The simulated world: a clock, a network, a store, servers and clients. */
@NullMarked
package dev.tactus.simulator.internal;

import org.jspecify.annotations.NullMarked;
