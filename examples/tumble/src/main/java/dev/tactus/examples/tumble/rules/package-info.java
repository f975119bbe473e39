/** The rules of tumble, which every peer runs. */
@NullMarked
package dev.tactus.examples.tumble.rules;

import org.jspecify.annotations.NullMarked;
