package dev.tactus.server.internal;

import io.netty.channel.Channel;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.PrematureChannelClosureException;
import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Ends connections. */
@SuppressWarnings("FutureReturnValueIgnored") // Whoever cares listens to the close future.
final class Channels {
  private static final Logger LOG = LoggerFactory.getLogger(Channels.class);

  private Channels() {}

  static void close(Channel channel) {
    channel.close();
  }

  /** Logs the server's own faults only, so that strangers cannot fill the log. */
  static void closeAfter(Throwable failure, Channel channel) {
    // First, as logging may run out of memory too.
    close(channel);
    if (!(failure instanceof IOException
        || failure instanceof DecoderException
        || failure instanceof PrematureChannelClosureException)) {
      LOG.error("The connection from {} failed", channel.remoteAddress(), failure);
    }
  }
}
