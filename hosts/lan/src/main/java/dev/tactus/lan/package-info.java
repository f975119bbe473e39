/** Desktop play on a local network, with no server. Start at {@link dev.tactus.lan.Lan}. */
@NullMarked
package dev.tactus.lan;

import org.jspecify.annotations.NullMarked;
