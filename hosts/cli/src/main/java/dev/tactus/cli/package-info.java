/** A command line for any game. Start at {@link dev.tactus.cli.TactusCli}. */
@NullMarked
package dev.tactus.cli;

import org.jspecify.annotations.NullMarked;
