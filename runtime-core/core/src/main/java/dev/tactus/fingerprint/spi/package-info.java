/** Finds and hashes the code that rules can reach. It may change in any release. */
@NullMarked
package dev.tactus.fingerprint.spi;

import org.jspecify.annotations.NullMarked;
