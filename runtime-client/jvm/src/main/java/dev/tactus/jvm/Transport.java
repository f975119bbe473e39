package dev.tactus.jvm;

/** How a client's messages travel. */
public enum Transport {
  /** Binary WebSocket messages, which cost the least. */
  WEBSOCKET,
  /** Socket.IO events, over WebSocket. */
  SOCKETIO
}
