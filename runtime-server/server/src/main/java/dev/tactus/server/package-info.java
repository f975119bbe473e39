/** The standalone server. Start at {@link dev.tactus.server.TactusServer}. */
@NullMarked
package dev.tactus.server;

import org.jspecify.annotations.NullMarked;
