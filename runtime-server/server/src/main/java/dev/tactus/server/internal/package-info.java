/** HTTP, WebSocket and Socket.IO on Netty. It may change in any release. */
@NullMarked
package dev.tactus.server.internal;

import org.jspecify.annotations.NullMarked;
