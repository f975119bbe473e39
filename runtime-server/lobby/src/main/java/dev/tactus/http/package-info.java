/** The settings that every web front end shares. */
@NullMarked
package dev.tactus.http;

import org.jspecify.annotations.NullMarked;
