package dev.tactus.quic.internal;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http3.Http3DataFrame;
import io.netty.handler.codec.http3.Http3Headers;
import io.netty.handler.codec.http3.Http3HeadersFrame;
import io.netty.handler.codec.http3.Http3RequestStreamInboundHandler;
import java.util.function.BiPredicate;

/** Reads the head of a session's request or answer, and ends the connection with its stream. */
@SuppressWarnings("FutureReturnValueIgnored") // A close cannot fail.
final class SessionRequest extends Http3RequestStreamInboundHandler {
  private final BiPredicate<Channel, Http3Headers> accepts;
  private boolean heard;

  /** Takes what decides, given the stream and its headers, whether the connection may stay. */
  SessionRequest(BiPredicate<Channel, Http3Headers> accepts) {
    this.accepts = accepts;
  }

  @Override
  protected void channelRead(ChannelHandlerContext context, Http3HeadersFrame frame) {
    if (heard || !accepts.test(context.channel(), frame.headers())) {
      channelInputClosed(context);
    }
    heard = true;
  }

  @Override
  protected void channelRead(ChannelHandlerContext context, Http3DataFrame capsule) {
    capsule.release();
  }

  @Override
  protected void channelInputClosed(ChannelHandlerContext context) {
    context.channel().parent().close();
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
    channelInputClosed(context);
  }
}
