package dev.tactus.jvm;

/** How a client's messages travel. */
public enum Transport {
  /**
   * A WebSocket, and datagrams beside it while the link loses packets. Those need {@code
   * tactus-quic} at both ends.
   */
  AUTO,

  /** As {@link #AUTO}, with datagrams on a sound link too. */
  QUIC,

  /** Binary WebSocket messages, which cost the least. */
  WEBSOCKET,
  /** Socket.IO events, over WebSocket. */
  SOCKETIO
}
