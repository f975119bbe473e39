package dev.tactus.examples.snake.offline;

import dev.tactus.examples.snake.browser.SnakePage;
import dev.tactus.examples.snake.server.SnakeHost;
import dev.tactus.offline.OfflinePage;

/** The entry of the offline module. */
public final class SnakeOffline {
  private SnakeOffline() {}

  public static void main(String[] args) {
    OfflinePage.start(SnakePage.PAGE, SnakeHost.HOSTED);
  }
}
