/** The inspections. They may change in any release. */
@NullMarked
package dev.tactus.check.internal;

import org.jspecify.annotations.NullMarked;
