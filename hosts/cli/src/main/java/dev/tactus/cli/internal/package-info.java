/** The commands. It may change in any release. */
@NullMarked
package dev.tactus.cli.internal;

import org.jspecify.annotations.NullMarked;
