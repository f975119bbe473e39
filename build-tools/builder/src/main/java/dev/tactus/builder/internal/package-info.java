/** The steps of a build, and the parts of the development loop. */
@NullMarked
package dev.tactus.builder.internal;

import org.jspecify.annotations.NullMarked;
