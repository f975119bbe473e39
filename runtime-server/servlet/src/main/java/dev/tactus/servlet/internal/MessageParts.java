package dev.tactus.servlet.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.tactus.core.spi.wire.Link;
import dev.tactus.core.spi.wire.SocketIoText;
import dev.tactus.http.spi.Drop;
import dev.tactus.lobby.spi.Budget;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** Joins the parts in which a container delivers one socket's messages, and pays for them. */
final class MessageParts {
  private final WebSocket socket;
  private final Budget.Holding memory;
  private final WebSocketEndpoint.Receiver receiver;
  private ByteArrayOutputStream gathered = new ByteArrayOutputStream(0);
  private boolean refused;

  MessageParts(WebSocket socket, Budget.Holding memory, WebSocketEndpoint.Receiver receiver) {
    this.socket = socket;
    this.memory = memory;
    this.receiver = receiver;
  }

  void binary(byte[] part, boolean last) {
    byte[] whole = add(part, last, Link.MAX_MESSAGE_BYTES);
    if (whole != null) {
      receiver.binary(whole);
    }
  }

  /** Socket.IO carries game messages as ASCII. */
  void text(String part, boolean last) {
    byte[] whole = add(part.getBytes(US_ASCII), last, SocketIoText.MAX_LENGTH);
    if (whole != null) {
      receiver.text(new String(whole, US_ASCII));
    }
  }

  private synchronized byte @Nullable [] add(byte[] part, boolean last, int maxBytes) {
    if (refused) {
      return null;
    }
    if (gathered.size() + part.length > maxBytes) {
      refuse(Drop.TOO_LONG);
    } else if (last && gathered.size() == 0) {
      return part;
    } else if (!memory.tryHold(2L * part.length)) { // The buffer grows by doubling.
      refuse(Drop.MEMORY);
    } else {
      gathered.writeBytes(part);
    }
    if (refused || !last) {
      return null;
    }
    byte[] whole = gathered.toByteArray();
    gathered = new ByteArrayOutputStream(0);
    memory.adjust(-2L * whole.length);
    return whole;
  }

  private void refuse(Drop reason) {
    refused = true;
    socket.closeWhenSent(reason.closeCode(), reason.explanation());
  }
}
