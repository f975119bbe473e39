/**
 * Runs rooms on event loops, between the transports and the store. It may change in any release.
 */
@NullMarked
package dev.tactus.lobby.internal;

import org.jspecify.annotations.NullMarked;
