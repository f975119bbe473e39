/** Where rooms are kept, so that they outlive the process that runs them. */
@NullMarked
package dev.tactus.store;

import org.jspecify.annotations.NullMarked;
