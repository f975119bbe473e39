/** Datagrams by WebTransport over QUIC, for the built-in server and the JVM client. */
@NullMarked
package dev.tactus.quic.internal;

import org.jspecify.annotations.NullMarked;
