/** JMH benchmarks of what a client and a room do to a state, beside peers and hand-written code. */
@NullMarked
package dev.tactus.benchmarks.micro;

import org.jspecify.annotations.NullMarked;
