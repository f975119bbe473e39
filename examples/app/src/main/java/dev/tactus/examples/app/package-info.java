/** Every example game behind one command line. */
@NullMarked
package dev.tactus.examples.app;

import org.jspecify.annotations.NullMarked;
