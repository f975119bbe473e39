/** What only the host of puck runs. */
@NullMarked
package dev.tactus.examples.puck.server;

import org.jspecify.annotations.NullMarked;
