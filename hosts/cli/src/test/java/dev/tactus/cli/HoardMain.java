package dev.tactus.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tactus.lobby.Login;
import dev.tactus.lobby.User;
import dev.tactus.server.fixture.HoardEngine;
import dev.tactus.server.fixture.ThreadDeaths;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** A game's jar that takes a test's orders on its input: {@code weigh N} or {@code kill THREAD}. */
final class HoardMain {
  private HoardMain() {}

  public static void main(String[] args) {
    var input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    var orders = new Thread(() -> input.lines().forEach(HoardMain::obey));
    orders.setDaemon(true);
    orders.start();
    TactusCli.create(
            cli -> cli.game(HoardEngine.GAME).server(it -> it.authenticator(HoardMain::identify)))
        .runAndExit(args);
  }

  /** Takes seconds over a token, and keeps it meanwhile. */
  private static CompletableFuture<User> identify(Login login) {
    return login.token().isEmpty()
        ? CompletableFuture.completedFuture(User.guest("Guest"))
        : CompletableFuture.supplyAsync(
            () -> User.guest(login.name()), CompletableFuture.delayedExecutor(3, SECONDS));
  }

  private static void obey(String order) {
    if (order.startsWith("kill ")) {
      ThreadDeaths.kill(order.substring("kill ".length()), Set.of());
    } else {
      System.gc();
      long bytes =
          ManagementFactory.getMemoryPoolMXBeans().stream()
              .filter(pool -> pool.getType() == MemoryType.HEAP)
              .mapToLong(pool -> pool.getCollectionUsage().getUsed())
              .sum();
      System.out.println(order + ": " + bytes + " bytes");
    }
  }
}
