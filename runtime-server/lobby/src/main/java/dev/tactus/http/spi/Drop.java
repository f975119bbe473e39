package dev.tactus.http.spi;

import dev.tactus.core.spi.wire.Link;
import dev.tactus.core.spi.wire.ServerMessage.Closed;

/** Why a transport ends a connection by itself. */
public enum Drop {
  MALFORMED(1003, "This is not a Tactus message."),
  TOO_LONG(1009, "A message may be at most " + Link.MAX_MESSAGE_BYTES + " bytes long."),
  FLOOD(1008, "Messages came faster than the limit messagesPerSecond allows."),
  SILENT(1001, "Nothing came for longer than the limit silenceSeconds allows."),
  SLOW_REQUEST(1008, "The request or its response took too long."),
  TOO_MANY_SOCKETS(1013, "Too many sockets are open."),
  MEMORY(1013, Closed.SHORT_OF_MEMORY.detail());

  private final int closeCode;
  private final String explanation;

  Drop(int closeCode, String explanation) {
    this.closeCode = closeCode;
    this.explanation = explanation;
  }

  /** Returns the status of the WebSocket close frame. */
  public int closeCode() {
    return closeCode;
  }

  public String explanation() {
    return explanation;
  }
}
