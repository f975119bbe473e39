/** What Tactus's other modules use of this one. It is no part of the API. */
@NullMarked
package dev.tactus.engine.codec.spi;

import org.jspecify.annotations.NullMarked;
