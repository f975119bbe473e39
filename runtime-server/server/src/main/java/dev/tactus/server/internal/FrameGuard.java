package dev.tactus.server.internal;

import com.corundumstudio.socketio.messages.PacketsMessage;
import dev.tactus.http.spi.Drop;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.util.ReferenceCountUtil;

/** Counts every frame, fragments included, and answers control frames. */
final class FrameGuard extends ChannelInboundHandlerAdapter {
  private final NettyLink link;
  private final InputMeter meter;

  FrameGuard(NettyLink link, InputMeter meter) {
    this.meter = meter;
    this.link = link;
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    if (message instanceof PacketsMessage) {
      // netty-socketio sends what it was given back to the start of the pipeline.
      context.fireChannelRead(message);
      return;
    }
    if (!(message instanceof WebSocketFrame frame)) {
      link.drop(Drop.MALFORMED);
    } else if (link.heard(frame.content().readableBytes()) && isForReader(frame)) {
      if (frame.isFinalFragment()) {
        meter.finishedOne();
      } else {
        meter.keptFragment();
      }
      context.fireChannelRead(frame);
      return;
    }
    ReferenceCountUtil.release(message);
  }

  private boolean isForReader(WebSocketFrame frame) {
    if (frame instanceof CloseWebSocketFrame) {
      link.closedByPeer();
    } else if (frame instanceof PingWebSocketFrame) {
      link.pong(ByteBufUtil.getBytes(frame.content()));
    } else {
      return link.isOpen() && !(frame instanceof PongWebSocketFrame);
    }
    return false;
  }

  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    // Nothing further on waits for this, and netty-socketio would flush for every read.
  }
}
