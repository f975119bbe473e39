/**
 * Generates a type's codec from class files. Build tools use {@link
 * dev.tactus.engine.generator.CodecGenerator}; games use nothing here.
 */
@NullMarked
package dev.tactus.engine.generator;

import org.jspecify.annotations.NullMarked;
