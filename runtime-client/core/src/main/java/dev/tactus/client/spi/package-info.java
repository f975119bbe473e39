/** The client as a state machine: bytes and the time go in, bytes and a deadline come out. */
@NullMarked
package dev.tactus.client.spi;

import org.jspecify.annotations.NullMarked;
