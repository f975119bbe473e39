/** What only the host of tanks runs. */
@NullMarked
package dev.tactus.examples.tanks.server;

import org.jspecify.annotations.NullMarked;
