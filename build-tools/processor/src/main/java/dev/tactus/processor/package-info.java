/** Generates a codec for each {@code @State}, {@code @Input} and {@code @Message} type. */
@NullMarked
package dev.tactus.processor;

import org.jspecify.annotations.NullMarked;
