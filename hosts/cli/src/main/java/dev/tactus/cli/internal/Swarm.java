package dev.tactus.cli.internal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tactus.client.ClientStatus;
import dev.tactus.client.JoinOptions;
import dev.tactus.core.Bot;
import dev.tactus.engine.GameState;
import dev.tactus.jvm.JoinFailure;
import dev.tactus.jvm.TactusClient;
import dev.tactus.jvm.Transport;
import dev.tactus.room.HostedGame;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** The clients of one run of {@code bots}. One thread drives them all. */
final class Swarm<S extends GameState, I> implements AutoCloseable {
  /** All at once, a crowd would overflow the server's queue of new sockets and time out. */
  private static final int JOINING_AT_ONCE = 64;

  private static final int SETTLE_SECONDS = 20;
  private static final int PROGRESS_SECONDS = 5;

  private final HostedGame<S, I> hosted;
  private final PrintWriter progress;
  private final List<BotSeat<S, I>> seats = new ArrayList<>();
  private boolean allJoined = true;

  Swarm(HostedGame<S, I> hosted, PrintWriter progress) {
    this.hosted = hosted;
    this.progress = progress;
  }

  /** Joins every seat, or stops at the first refusal and says why. */
  void join(String url, Transport transport, List<JoinOptions> wanted) {
    Supplier<? extends Bot<S, I>> bots = hosted.bots();
    try {
      for (JoinOptions options : wanted) {
        if (seats.size() >= JOINING_AT_ONCE) {
          seats.get(seats.size() - JOINING_AT_ONCE).client.awaitJoined();
        }
        Bot<S, I> bot = bots == null ? (state, me, controls) -> {} : bots.get();
        seats.add(new BotSeat<>(TactusClient.connect(hosted.game(), url, options, transport), bot));
      }
      seats.forEach(seat -> seat.client.awaitJoined());
      progress.println(seats.size() + " clients have joined.");
    } catch (JoinFailure failure) {
      progress.println(failure.getMessage());
      allJoined = false;
    }
  }

  BotsReport play(int seconds) throws InterruptedException {
    if (!allJoined) {
      return new BotsReport(count(seat -> seat.client.status().connected()), 0, 0, 0, 0, 0);
    }
    seats.forEach(BotSeat::begin);
    long bytesBefore = bytesReceived();
    long playedNanos = act(seconds);
    double bytesPerClientSecond =
        (bytesReceived() - bytesBefore) * 1e9 / playedNanos / seats.size();
    awaitAll(BotSeat::isSettled);
    seats.forEach(BotSeat::end);
    awaitAll(BotSeat::isChecked);
    explainStragglers();
    return new BotsReport(
        count(seat -> seat.client.status().connected()),
        count(BotSeat::hasConverged),
        sum(seat -> seat.client.status().desyncs()),
        sum(BotSeat::lostInputs),
        seats.stream().mapToInt(BotSeat::confirmedTicks).min().orElse(0),
        Math.round(bytesPerClientSecond * 10) / 10.0);
  }

  /** Returns how long it took. */
  private long act(int seconds) throws InterruptedException {
    // Twice a tick, so that none slips between two rounds; a bot acts only once in each.
    long periodNanos = SECONDS.toNanos(1) / hosted.game().ticksPerSecond() / 2;
    long startNanos = System.nanoTime();
    long reportAtSeconds = PROGRESS_SECONDS;
    long elapsedNanos = 0;
    while (elapsedNanos < SECONDS.toNanos(seconds) && !seats.stream().allMatch(BotSeat::isClosed)) {
      if (NANOSECONDS.toSeconds(elapsedNanos) >= reportAtSeconds) {
        progress.printf(
            "%s of %s s: %s connected, %s desyncs, %s interruptions.%n",
            reportAtSeconds,
            seconds,
            count(seat -> seat.client.status().connected()),
            sum(seat -> seat.client.status().desyncs()),
            sum(BotSeat::interruptions));
        reportAtSeconds += PROGRESS_SECONDS;
      }
      seats.forEach(seat -> seat.player.act());
      NANOSECONDS.sleep(periodNanos - (System.nanoTime() - startNanos) % periodNanos);
      elapsedNanos = System.nanoTime() - startNanos;
    }
    return elapsedNanos;
  }

  private void awaitAll(Predicate<BotSeat<S, I>> done) throws InterruptedException {
    long deadlineNanos = System.nanoTime() + SECONDS.toNanos(SETTLE_SECONDS);
    while (!seats.stream().allMatch(done.or(BotSeat::isClosed))
        && System.nanoTime() - deadlineNanos < 0) {
      MILLISECONDS.sleep(20);
    }
  }

  private void explainStragglers() {
    int interruptions = sum(BotSeat::interruptions);
    if (interruptions > 0) {
      progress.println("Connections were interrupted " + interruptions + " times.");
    }
    seats.stream()
        .filter(seat -> !seat.hasConverged())
        .limit(5)
        .forEach(seat -> progress.println(explain(seat.client.status())));
  }

  private static String explain(ClientStatus status) {
    return "In room %s, %s did not converge: %s, tick %s, checked at %s, %s desyncs, %s pending. %s"
        .formatted(
            status.room(),
            status.player(),
            status.state(),
            status.confirmedTick(),
            status.checkedTick(),
            status.desyncs(),
            status.pending(),
            status.detail());
  }

  private long bytesReceived() {
    return seats.stream().mapToLong(seat -> seat.client.bytesReceived()).sum();
  }

  private int count(Predicate<BotSeat<S, I>> test) {
    return (int) seats.stream().filter(test).count();
  }

  private int sum(ToIntFunction<BotSeat<S, I>> value) {
    return seats.stream().mapToInt(value).sum();
  }

  @Override
  public void close() {
    TactusClient.closeAll(seats.stream().map(seat -> seat.client).toList());
  }
}
