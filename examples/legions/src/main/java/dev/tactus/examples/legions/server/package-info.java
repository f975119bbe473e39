/** What only a server runs of legions. */
@NullMarked
package dev.tactus.examples.legions.server;

import org.jspecify.annotations.NullMarked;
