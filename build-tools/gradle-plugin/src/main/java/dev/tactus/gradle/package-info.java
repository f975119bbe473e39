/** The Gradle plugin {@code dev.tactus}. */
@NullMarked
package dev.tactus.gradle;

import org.jspecify.annotations.NullMarked;
