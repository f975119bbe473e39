package dev.tactus.server.internal;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.unix.Socket;
import io.netty.channel.unix.UnixChannel;
import io.netty.handler.ssl.SslHandler;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * Gathers a socket's frames and sends them in one system call. While nothing is queued and nothing
 * needs encrypting, they skip Netty's pipeline and its buffers. Otherwise Netty gets them a batch
 * at a time, so that a crowd of slow readers shares one copy of a snapshot.
 */
final class SendQueue {
  private static final int BATCH_BYTES = 32 * 1024;

  /** Most frames are smaller than the header of their array. */
  private static final int BYTES_AROUND_A_FRAME = 24;

  private final Channel channel;
  private final @Nullable Socket socket;
  private final ArrayDeque<byte[]> frames = new ArrayDeque<>(2);
  private long gatheredBytes;
  private boolean writing;

  SendQueue(Channel channel) {
    this.channel = channel;
    socket =
        channel instanceof UnixChannel unix
                && unix.fd() instanceof Socket descriptor
                && channel.pipeline().get(SslHandler.class) == null
            ? descriptor
            : null;
  }

  /** Returns whether this frame calls for a flush: those behind it go with it. */
  boolean add(byte[] frame) {
    frames.add(frame);
    gatheredBytes += frame.length;
    return frames.size() == 1;
  }

  long unsentBytes() {
    return gatheredBytes + (long) BYTES_AROUND_A_FRAME * frames.size() + queuedBytes();
  }

  private long queuedBytes() {
    ChannelOutboundBuffer queue = channel.unsafe().outboundBuffer();
    return queue == null ? 0 : queue.totalPendingWriteBytes();
  }

  void flush(ByteBuffer scratch) {
    // A closed descriptor's number may already belong to another socket.
    if (socket != null
        && channel.isActive()
        && !writing
        && gatheredBytes <= scratch.capacity()
        && queuedBytes() == 0) {
      sendDirectly(socket, scratch);
    }
    writeBatches();
  }

  private void sendDirectly(Socket descriptor, ByteBuffer scratch) {
    scratch.clear();
    while (!frames.isEmpty()) {
      scratch.put(take());
    }
    scratch.flip();
    try {
      scratch.position(descriptor.send(scratch, 0, scratch.limit()));
    } catch (IOException peerIsGone) {
      fail(peerIsGone);
      return;
    }
    if (scratch.hasRemaining()) {
      byte[] rest = new byte[scratch.remaining()];
      scratch.get(rest);
      add(rest);
    }
  }

  private void writeBatches() {
    while (!writing && !frames.isEmpty()) {
      ChannelFuture written = writeBatch();
      if (!written.isSuccess()) {
        writing = true;
        written.addListener(done -> resume(done.cause()));
      }
    }
  }

  private ChannelFuture writeBatch() {
    try {
      ByteBuf batch = channel.alloc().ioBuffer(frames.element().length);
      do {
        batch.writeBytes(take());
      } while (!frames.isEmpty() && batch.readableBytes() + frames.element().length <= BATCH_BYTES);
      return channel.writeAndFlush(batch);
    } catch (OutOfMemoryError noBuffers) {
      // Thrown on, it would leave the loop's other outboxes unflushed.
      return channel.newFailedFuture(noBuffers);
    }
  }

  private void resume(@Nullable Throwable failure) {
    writing = false;
    if (failure == null) {
      writeBatches();
    } else {
      fail(failure);
    }
  }

  private byte[] take() {
    byte[] frame = frames.remove();
    gatheredBytes -= frame.length;
    return frame;
  }

  private void fail(Throwable failure) {
    frames.clear();
    gatheredBytes = 0;
    Channels.closeAfter(failure, channel);
  }
}
