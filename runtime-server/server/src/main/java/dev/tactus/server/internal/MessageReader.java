package dev.tactus.server.internal;

import dev.tactus.core.spi.wire.SocketIoText;
import dev.tactus.http.spi.Drop;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.util.Arrays;

/** Takes game messages out of whole WebSocket messages. Anything else ends the connection. */
abstract class MessageReader extends SimpleChannelInboundHandler<WebSocketFrame> {
  final NettyLink link;

  private MessageReader(NettyLink link) {
    super(WebSocketFrame.class);
    this.link = link;
  }

  @Override
  public final void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
    if (failure instanceof TooLongFrameException
        || (failure instanceof CorruptedWebSocketFrameException corrupted
            && corrupted.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG))) {
      link.drop(Drop.TOO_LONG);
    } else if (failure instanceof DecoderException) {
      link.drop(Drop.MALFORMED);
    } else {
      Channels.closeAfter(failure, context.channel());
    }
  }

  /** Plain WebSocket: one binary message each. */
  static final class Binary extends MessageReader {
    Binary(NettyLink link) {
      super(link);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
      if (frame instanceof BinaryWebSocketFrame) {
        link.shortcut.streamed(ByteBufUtil.getBytes(frame.content()));
      } else {
        link.drop(Drop.MALFORMED);
      }
    }
  }

  /** Socket.IO: the library sees only one connect packet and the answers to its pings. */
  static final class SocketIoEvents extends MessageReader {
    private static final byte[] DISCONNECT = {'4', '1'};
    private static final byte[] PONG = {'3'};

    SocketIoEvents(NettyLink link) {
      super(link);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
      byte[] text = ByteBufUtil.getBytes(frame.content());
      if (!(frame instanceof TextWebSocketFrame)) {
        link.drop(Drop.MALFORMED);
      } else if (!link.isAdmitted() && SocketIoText.isConnect(text)) {
        // Without its payload, which the library would parse and log.
        context.fireChannelRead(new TextWebSocketFrame("40"));
        link.admit();
      } else if (link.isAdmitted() && Arrays.equals(text, PONG)) {
        context.fireChannelRead(frame.retain());
      } else if (Arrays.equals(text, DISCONNECT)) {
        link.closedByPeer();
      } else {
        link.shortcut.streamed(SocketIoText.decode(text));
      }
    }
  }
}
