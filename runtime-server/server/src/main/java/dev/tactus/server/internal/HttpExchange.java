package dev.tactus.server.internal;

import static io.netty.handler.codec.http.HttpVersion.HTTP_1_1;

import dev.tactus.http.spi.Body;
import dev.tactus.http.spi.Drop;
import dev.tactus.http.spi.Site;
import dev.tactus.http.spi.SiteRequest;
import dev.tactus.http.spi.SiteResponse;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultHttpContent;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.DefaultLastHttpContent;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpUtil;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Serves one socket's HTTP requests, one at a time, until it closes or becomes a WebSocket. */
@SuppressWarnings(
    "FutureReturnValueIgnored") // A failed write fails the last one, which is watched.
final class HttpExchange extends SimpleChannelInboundHandler<FullHttpRequest> {
  private static final int MAX_HEADER_BYTES = 16 * 1024;
  private static final int MAX_BODY_BYTES = 1024;

  /**
   * A balancer that reuses a connection just as it is closed answers 502. They keep one for up to
   * 600 s.
   */
  private static final int IDLE_SECONDS = 620;

  private final InputMeter meter;
  private final Site site;
  private final Upgrades upgrades;
  private @Nullable Future<?> deadline;
  private boolean answering;

  private HttpExchange(InputMeter meter, Site site, Upgrades upgrades) {
    this.meter = meter;
    this.site = site;
    this.upgrades = upgrades;
  }

  static void install(ChannelPipeline pipeline, InputMeter meter, Site site, Upgrades upgrades) {
    pipeline.addLast(
        meter,
        new HttpServerCodec(new HttpDecoderConfig().setMaxHeaderSize(MAX_HEADER_BYTES)),
        new HttpObjectAggregator(MAX_BODY_BYTES),
        new HttpExchange(meter, site, upgrades));
  }

  @Override
  public void handlerAdded(ChannelHandlerContext context) {
    allow(context, site.limits().requestSeconds());
  }

  @Override
  public void handlerRemoved(ChannelHandlerContext context) {
    cancelDeadline();
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, FullHttpRequest message) {
    // Queueing for a client that asks without reading would take memory without bound.
    if (answering) {
      context.close();
      return;
    }
    answering = true;
    meter.finishedOne();
    allow(context, site.limits().responseSeconds());
    Optional<SiteRequest> parsed = NettyRequests.parse(message, context.channel());
    if (parsed.isEmpty()) {
      write(
          context,
          SiteResponse.error(400, "The request is malformed, or its headers too long."),
          false);
      return;
    }
    SiteRequest request = parsed.get();
    if (request.opensLink()) {
      upgrades
          .refusal(request)
          .ifPresentOrElse(
              refusal -> write(context, refusal, false), () -> upgrade(context, message, request));
      return;
    }
    boolean keepAlive = HttpUtil.isKeepAlive(message) && message.protocolVersion().equals(HTTP_1_1);
    CompletableFuture<SiteResponse> answer =
        site.answer(request.until(() -> !context.channel().isActive()));
    answer
        .thenAcceptAsync(response -> write(context, response, keepAlive), context.executor())
        .exceptionally(
            failure -> {
              finish(context, answer.join().body(), /* keepAlive= */ false);
              return null;
            });
  }

  private void upgrade(
      ChannelHandlerContext context, FullHttpRequest message, SiteRequest request) {
    context.pipeline().remove(this);
    upgrades.accept(context.channel(), meter, message, request);
  }

  private void write(ChannelHandlerContext context, SiteResponse response, boolean keepAlive) {
    var head = new DefaultHttpResponse(HTTP_1_1, HttpResponseStatus.valueOf(response.status()));
    response.headers().forEach(head.headers()::set);
    if (!head.status().equals(HttpResponseStatus.NOT_MODIFIED)) {
      HttpUtil.setContentLength(head, response.body().length());
    }
    HttpUtil.setKeepAlive(head, keepAlive);
    context.write(head);
    sendRest(context, response.body(), response.body().length(), keepAlive);
  }

  private void sendRest(ChannelHandlerContext context, Body body, long bytes, boolean keepAlive) {
    CompletableFuture<ByteBuffer> next =
        bytes == 0 ? CompletableFuture.completedFuture(ByteBuffer.allocate(0)) : body.next();
    next.thenAcceptAsync(
            piece -> {
              long left = bytes - piece.remaining();
              ByteBuf content = Unpooled.wrappedBuffer(piece);
              context
                  .writeAndFlush(
                      left == 0
                          ? new DefaultLastHttpContent(content)
                          : new DefaultHttpContent(content))
                  .addListener(
                      written -> {
                        if (written.isSuccess() && left > 0) {
                          sendRest(context, body, left, keepAlive);
                        } else {
                          finish(context, body, written.isSuccess() && keepAlive);
                        }
                      });
            },
            context.executor())
        .exceptionally(
            failure -> {
              finish(context, body, /* keepAlive= */ false);
              return null;
            });
  }

  private void finish(ChannelHandlerContext context, Body body, boolean keepAlive) {
    body.close();
    if (keepAlive) {
      answering = false;
      allow(context, IDLE_SECONDS);
    } else {
      context.close();
    }
  }

  private void allow(ChannelHandlerContext context, int seconds) {
    boolean merelyIdle = deadline != null && !answering;
    cancelDeadline();
    Runnable expire =
        () -> {
          if (!merelyIdle) {
            site.dropped(Drop.SLOW_REQUEST);
          }
          context.close();
        };
    deadline = context.executor().schedule(expire, seconds, TimeUnit.SECONDS);
  }

  private void cancelDeadline() {
    if (deadline != null) {
      deadline.cancel(false);
    }
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
    Channels.closeAfter(failure, context.channel());
  }
}
