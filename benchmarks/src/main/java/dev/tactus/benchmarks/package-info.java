/** The benchmark jar's command line. */
@NullMarked
package dev.tactus.benchmarks;

import org.jspecify.annotations.NullMarked;
