/** Refuses rules that could give different results on different peers. */
@NullMarked
package dev.tactus.check;

import org.jspecify.annotations.NullMarked;
