/** WebSocket and Socket.IO on the Jakarta APIs. It may change in any release. */
@NullMarked
package dev.tactus.servlet.internal;

import org.jspecify.annotations.NullMarked;
