/** The goals of the Maven plugin. */
@NullMarked
package dev.tactus.maven;

import org.jspecify.annotations.NullMarked;
