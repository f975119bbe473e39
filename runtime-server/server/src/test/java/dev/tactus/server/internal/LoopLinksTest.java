package dev.tactus.server.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.DefaultEventLoop;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.util.concurrent.ScheduledFuture;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class LoopLinksTest {
  private final Queue<Runnable> tasks = new ArrayDeque<>();
  private Runnable eachSecond;

  /** Keeps its tasks for the test to run. */
  private final DefaultEventLoop loop =
      new DefaultEventLoop() {
        @Override
        public void execute(Runnable task) {
          tasks.add(task);
        }

        @Override
        public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
          tasks.add(task);
          return null;
        }

        @Override
        public ScheduledFuture<?> scheduleWithFixedDelay(
            Runnable task, long first, long delay, TimeUnit unit) {
          eachSecond = task;
          return null;
        }
      };

  private final LoopLinks links = LoopLinks.allOf(loop).get(loop);

  @Test
  void aBacklogThatLastsSecondsIsStillSentOneSliceAtATime() {
    for (int socket = 0; socket < 10; socket++) {
      links.flushSoon(slowOutbox());
    }

    for (int second = 0; second < 3; second++) {
      tasks.remove().run();
      eachSecond.run();
    }

    assertThat(tasks).hasSize(1);
  }

  @Test
  void aFlushThatWasLostBeginsAgain() {
    SendQueue outbox = slowOutbox();
    links.flushSoon(outbox);
    tasks.clear();

    for (int second = 0; second < 3; second++) {
      eachSecond.run();
    }

    assertThat(outbox.unsentBytes()).isZero();
  }

  /** Returns one whose flush takes more than a slice. */
  private static SendQueue slowOutbox() {
    var outbox =
        new SendQueue(
            new EmbeddedChannel(
                new ChannelOutboundHandlerAdapter() {
                  @Override
                  public void flush(ChannelHandlerContext context) throws InterruptedException {
                    Thread.sleep(4);
                    context.flush();
                  }
                }));
    outbox.add(new byte[1]);
    return outbox;
  }
}
