/** Plays games from the JVM. Start at {@link dev.tactus.jvm.TactusClient}. */
@NullMarked
package dev.tactus.jvm;

import org.jspecify.annotations.NullMarked;
