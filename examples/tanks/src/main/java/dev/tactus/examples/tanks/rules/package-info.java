/** The rules of tanks, which every peer runs. */
@NullMarked
package dev.tactus.examples.tanks.rules;

import org.jspecify.annotations.NullMarked;
