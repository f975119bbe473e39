package dev.tactus.jvm;

import dev.tactus.client.ClientStatus;
import dev.tactus.client.Frame;
import dev.tactus.client.GameClient;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Draws a client at a steady rate, on a thread of its own. The thread keeps the JVM alive until the
 * loop or the client is closed, or the renderer throws. A program that has a loop already calls
 * {@link GameClient#frame} from that instead.
 */
public final class RenderLoop implements AutoCloseable {
  /** Draws one moment. */
  @FunctionalInterface
  public interface Renderer<S extends GameState> {
    /**
     * Draws {@code frame}, whose states may be read only during this call.
     *
     * @param me null for a spectator
     */
    void draw(@Nullable PlayerId me, Frame<S> frame);
  }

  private volatile boolean closed;

  private RenderLoop() {}

  /** Draws 60 times a second. */
  public static <S extends GameState> RenderLoop start(
      GameClient<S, ?> client, Renderer<S> renderer) {
    return start(client, 60, renderer);
  }

  /** Draws at the given rate. A slow renderer skips frames, and holds up nothing else. */
  public static <S extends GameState> RenderLoop start(
      GameClient<S, ?> client, int framesPerSecond, Renderer<S> renderer) {
    if (framesPerSecond < 1) {
      throw new IllegalArgumentException(
          "framesPerSecond must be positive, not " + framesPerSecond);
    }
    var loop = new RenderLoop();
    long periodNanos = TimeUnit.SECONDS.toNanos(1) / framesPerSecond;
    var thread = new Thread(() -> loop.run(client, renderer, periodNanos), "tactus-render");
    thread.setDaemon(false);
    thread.start();
    return loop;
  }

  private <S extends GameState> void run(
      GameClient<S, ?> client, Renderer<S> renderer, long periodNanos) {
    long startNanos = System.nanoTime();
    while (!closed && client.status().state() != ClientStatus.State.CLOSED) {
      Frame<S> frame = client.frame();
      if (frame != null) {
        renderer.draw(frame.me(), frame);
      }
      LockSupport.parkNanos(periodNanos - (System.nanoTime() - startNanos) % periodNanos);
    }
  }

  /** Stops after the frame that is being drawn, and leaves the client connected. */
  @Override
  public void close() {
    closed = true;
  }
}
