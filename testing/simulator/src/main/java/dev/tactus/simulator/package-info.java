/** Plays a game through the real room and client, over a faulty network, in virtual time. */
@NullMarked
package dev.tactus.simulator;

import org.jspecify.annotations.NullMarked;
