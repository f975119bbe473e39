/** What only a server runs of tumble. */
@NullMarked
package dev.tactus.examples.tumble.server;

import org.jspecify.annotations.NullMarked;
