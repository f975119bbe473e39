/** What the Maven and Gradle plugins do, for them and for other build tools. */
@NullMarked
package dev.tactus.builder;

import org.jspecify.annotations.NullMarked;
