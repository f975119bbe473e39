package dev.tactus.server.internal;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.unix.Socket;
import io.netty.channel.unix.UnixChannel;
import io.netty.handler.ssl.SslHandler;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gathers a socket's frames and sends them in one system call. While nothing is queued and nothing
 * needs encrypting, they skip Netty's pipeline and its buffers.
 */
final class Outbox {
  private final Channel channel;
  private final @Nullable Socket socket;
  private final List<byte[]> frames = new ArrayList<>();
  private int gatheredBytes;

  Outbox(Channel channel) {
    this.channel = channel;
    socket =
        channel instanceof UnixChannel unix
                && unix.fd() instanceof Socket descriptor
                && channel.pipeline().get(SslHandler.class) == null
            ? descriptor
            : null;
  }

  /** Returns whether this is the first frame since the last flush. */
  boolean add(byte[] frame) {
    frames.add(frame);
    gatheredBytes += frame.length;
    return frames.size() == 1;
  }

  long unsentBytes() {
    return gatheredBytes + queuedBytes();
  }

  private long queuedBytes() {
    ChannelOutboundBuffer queue = channel.unsafe().outboundBuffer();
    return queue == null ? 0 : queue.totalPendingWriteBytes();
  }

  void flush(ByteBuffer scratch) {
    try {
      // A closed descriptor's number may already belong to another socket.
      if (channel.isActive()) {
        send(scratch);
      }
    } catch (IOException peerIsGone) {
      channel.eventLoop().execute(() -> Channels.close(channel));
    } finally {
      frames.clear();
      gatheredBytes = 0;
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A void promise reports to exceptionCaught.
  private void send(ByteBuffer scratch) throws IOException {
    int sentBytes = 0;
    if (socket != null && gatheredBytes <= scratch.capacity() && queuedBytes() == 0) {
      scratch.clear();
      for (int at = 0; at < frames.size(); at++) {
        scratch.put(frames.get(at));
      }
      sentBytes = socket.send(scratch, 0, gatheredBytes);
    }
    if (sentBytes < gatheredBytes) {
      ByteBuf rest = channel.alloc().ioBuffer(gatheredBytes);
      frames.forEach(rest::writeBytes);
      channel.writeAndFlush(rest.skipBytes(sentBytes), channel.voidPromise());
    }
  }
}
