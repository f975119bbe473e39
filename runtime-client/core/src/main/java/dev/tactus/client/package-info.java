/** A client as a game sees it, on the JVM and in a browser alike. */
@NullMarked
package dev.tactus.client;

import org.jspecify.annotations.NullMarked;
