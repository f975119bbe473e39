/** The public half of nomination whist. */
@NullMarked
package dev.tactus.examples.whist.rules;

import org.jspecify.annotations.NullMarked;
