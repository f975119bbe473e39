package dev.tactus.server.internal;

import dev.tactus.lobby.spi.Budget;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;

/**
 * Charges a socket for what the decoders after it hold of unfinished requests and messages. Their
 * buffers need not shrink again, so it pays for the most that it ever had under way.
 */
final class InputMeter extends ChannelInboundHandlerAdapter {
  /** What the objects around a header, a cookie, a parameter or a fragment take. */
  private static final int PIECE_BYTES = 160;

  private final Budget.Holding holding;
  private Runnable refuse;
  private boolean readsText = true;
  private boolean finishedOne;
  private boolean refused;
  private long underWayBytes;
  private long chargedBytes;

  InputMeter(Budget.Holding holding, Runnable refuse) {
    this.holding = holding;
    this.refuse = refuse;
  }

  /** Notes that the socket is now a WebSocket of the address {@code payer}. */
  void upgraded(String payer, Runnable refuse) {
    holding.moveTo(payer);
    readsText = false;
    this.refuse = refuse;
  }

  /** Notes that a whole request or message has come out of the decoders. */
  void finishedOne() {
    finishedOne = true;
  }

  /** Notes a fragment, which is kept until its message is whole. */
  void keptFragment() {
    add(PIECE_BYTES);
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    // Buffers grow by doubling.
    if (message instanceof ByteBuf bytes
        && !add(2L * bytes.readableBytes() + (readsText ? PIECE_BYTES * separatorsIn(bytes) : 0))) {
      bytes.release();
    } else {
      context.fireChannelRead(message);
    }
  }

  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    if (finishedOne) {
      finishedOne = false;
      underWayBytes = 0;
    }
    context.fireChannelReadComplete();
  }

  private boolean add(long bytes) {
    underWayBytes += bytes;
    if (!refused && underWayBytes > chargedBytes) {
      refused = !holding.tryHold(underWayBytes - chargedBytes);
      chargedBytes = underWayBytes;
      if (refused) {
        refuse.run();
      }
    }
    return !refused;
  }

  private static long separatorsIn(ByteBuf bytes) {
    long count = 0;
    for (int at = bytes.readerIndex(); at < bytes.writerIndex(); at++) {
      byte next = bytes.getByte(at);
      count += next == '\n' || next == ';' || next == '&' ? 1 : 0;
    }
    return count;
  }
}
