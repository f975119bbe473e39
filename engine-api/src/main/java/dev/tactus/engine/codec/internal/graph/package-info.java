/** The graph form: states with shared objects, cycles and open types. */
@NullMarked
package dev.tactus.engine.codec.internal.graph;

import org.jspecify.annotations.NullMarked;
