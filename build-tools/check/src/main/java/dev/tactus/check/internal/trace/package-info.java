/**
 * Works out, without running a game, which objects each of its instructions can meet, and so which
 * code can run. This is an inclusion-based points-to analysis: it ignores the order of statements,
 * and tells the runs of one method apart by their callers and their {@link
 * dev.tactus.check.internal.trace.Scope}. It may change in any release.
 */
@NullMarked
package dev.tactus.check.internal.trace;

import org.jspecify.annotations.NullMarked;
