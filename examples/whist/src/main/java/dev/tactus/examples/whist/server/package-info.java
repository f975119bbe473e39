/** The dealer, the bots and the club. */
@NullMarked
package dev.tactus.examples.whist.server;

import org.jspecify.annotations.NullMarked;
