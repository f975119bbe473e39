package dev.tactus.lobby.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tactus.lobby.Letter;
import dev.tactus.lobby.LobbyConfig;
import dev.tactus.room.spi.Results;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoreException;
import dev.tactus.store.spi.Mail;
import dev.tactus.store.spi.Swap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes stored results and letters to their receivers, until each has been received. It has a
 * thread of its own, and none if there is no receiver.
 */
final class Courier {
  private static final Logger LOG = LoggerFactory.getLogger(Courier.class);

  private static final int CALLS_AT_ONCE = 16;
  private static final long POLL_MILLIS = 200;

  /** Mail that a node has taken is anyone's after this long, unless that node takes it again. */
  private static final long HOLD_MILLIS = 6000;

  private static final long FIRST_RETRY_MILLIS = 500;
  private static final long LONGEST_RETRY_MILLIS = 300_000;
  private static final long INTERRUPT_MILLIS = 60_000;
  private static final long STOPPING_MILLIS = 2000;

  private record Route(Mail.Kind kind, String game) {}

  /** One call of a receiver. */
  private final class Delivery implements Runnable {
    final long startMillis = System.currentTimeMillis();
    final Thread thread = services.threads().named("receiver").newThread(this);
    volatile Mail.Turn turn;
    volatile boolean received;
    volatile boolean over;

    Delivery(Mail.Turn turn) {
      this.turn = turn;
    }

    @Override
    public void run() {
      try {
        Optional<Mail> mail = turn.read(services.store().archive());
        if (mail.isPresent()) {
          deliver(mail.get());
        }
        received = true;
      } catch (Exception | Error failure) {
        if (lines.tryTake("receiver", Ticker.nanos())) {
          LOG.error(
              "The {} {} was not received at attempt {}, and will come again",
              turn.kind().name().toLowerCase(Locale.ROOT),
              turn.id(),
              turn.failures() + 1,
              LogText.escaped(failure));
        }
      } finally {
        over = true;
        news.release();
      }
    }
  }

  private final Services services;
  private final List<Route> routes = new ArrayList<>();
  private final Map<String, Delivery> underWay = new LinkedHashMap<>();
  private final Semaphore news = new Semaphore(0);
  private final RateLimit lines = new RateLimit(20);
  private final CompletableFuture<Void> stopped = new CompletableFuture<>();
  private volatile long stopByMillis = Long.MAX_VALUE;

  Courier(Services services) {
    this.services = services;
    for (Mail.Kind kind : kindsOf(services.config())) {
      services.games().keySet().forEach(game -> routes.add(new Route(kind, game)));
    }
  }

  /** Returns the kinds of mail that have a receiver. No other is stored. */
  static Set<Mail.Kind> kindsOf(LobbyConfig<?> config) {
    return Set.copyOf(
        Stream.of(Mail.Kind.values())
            .filter(
                kind -> (kind == Mail.Kind.RESULT ? config.onResult() : config.onLetter()) != null)
            .toList());
  }

  void start() {
    if (routes.isEmpty()) {
      stopped.complete(null);
    } else {
      services.threads().named("courier").newThread(this::runUntilStopped).start();
    }
  }

  /** Delivers what is due for a moment more. The rest waits in the store. */
  CompletableFuture<Void> stop() {
    stopByMillis = System.currentTimeMillis() + STOPPING_MILLIS;
    news.release();
    return stopped.completeOnTimeout(null, STOPPING_MILLIS + POLL_MILLIS, MILLISECONDS);
  }

  private void deliver(Mail mail) throws Exception {
    LobbyConfig<?> config = services.config();
    if (mail.kind() == Mail.Kind.RESULT) {
      Objects.requireNonNull(config.onResult()).receive(Results.read(mail.body()));
    } else {
      RoomName room = mail.room();
      var letter =
          new Letter(
              mail.id(), room.game(), room.name(), mail.topic(), new String(mail.body(), UTF_8));
      Objects.requireNonNull(config.onLetter()).receive(letter);
    }
  }

  private void runUntilStopped() {
    try {
      while (System.currentTimeMillis() < stopByMillis) {
        boolean stopping = stopByMillis != Long.MAX_VALUE;
        news.drainPermits();
        round();
        if (stopping && underWay.isEmpty()) {
          break;
        }
        boolean unused = news.tryAcquire(POLL_MILLIS, MILLISECONDS);
      }
    } catch (InterruptedException | RuntimeException | Error failure) {
      services.threads().vitals.fail(failure);
    } finally {
      underWay.values().forEach(delivery -> delivery.thread.interrupt());
      stopped.complete(null);
    }
  }

  /** Settles the calls that are over, keeps hold of the others, and takes more, in one commit. */
  private void round() {
    try {
      long nowMillis = System.currentTimeMillis();
      var steps = new Steps();
      int free = CALLS_AT_ONCE;
      for (Delivery delivery : underWay.values()) {
        free -= follow(delivery, nowMillis, steps) ? 1 : 0;
      }
      take(free, nowMillis, steps);
      steps.commit();
    } catch (StoreException | OutOfMemoryError passing) {
      // The store logs its own faults, and each step can be taken again.
    }
  }

  /** Returns whether the call goes on. */
  private boolean follow(Delivery delivery, long nowMillis, Steps steps) {
    Mail.Turn turn = delivery.turn;
    if (delivery.over) {
      long waitMillis =
          Math.min(LONGEST_RETRY_MILLIS, FIRST_RETRY_MILLIS << Math.min(turn.failures(), 20));
      steps.add(
          delivery.received
              ? turn.finish()
              : turn.moveTo(turn.at(nowMillis + waitMillis, turn.failures() + 1)),
          made -> underWay.remove(turn.id()));
      return false;
    }
    if (turn.dueMillis() - nowMillis < HOLD_MILLIS / 2) {
      Mail.Turn held = turn.at(nowMillis + HOLD_MILLIS, turn.failures());
      steps.add(turn.moveTo(held), made -> delivery.turn = held);
    }
    if (nowMillis - delivery.startMillis > INTERRUPT_MILLIS) {
      delivery.thread.interrupt();
    }
    return true;
  }

  private void take(int most, long nowMillis, Steps steps) {
    // So that one game's backlog holds up no other's mail.
    Collections.rotate(routes, 1);
    var taken = new HashSet<String>();
    for (int at = 0; at < routes.size() && taken.size() < most; at++) {
      Route route = routes.get(at);
      for (Mail.Turn turn :
          Mail.Turn.due(
              services.store().archive(), route.kind, route.game, nowMillis, most - taken.size())) {
        if (!underWay.containsKey(turn.id()) && taken.add(turn.id())) {
          Mail.Turn held = turn.at(nowMillis + HOLD_MILLIS, turn.failures());
          steps.add(
              turn.moveTo(held),
              made -> {
                if (made) {
                  begin(new Delivery(held));
                }
              });
        }
      }
    }
  }

  private void begin(Delivery delivery) {
    delivery.thread.start();
    underWay.put(delivery.turn.id(), delivery);
  }

  /** Swaps, each with what follows once the store has said whether it was made. */
  private final class Steps {
    private final List<Swap> swaps = new ArrayList<>();
    private final List<Consumer<Boolean>> sequels = new ArrayList<>();

    void add(Swap swap, Consumer<Boolean> sequel) {
      swaps.add(swap);
      sequels.add(sequel);
    }

    void commit() {
      List<Boolean> made = swaps.isEmpty() ? List.of() : services.store().tasks().swap(swaps);
      for (int at = 0; at < made.size(); at++) {
        sequels.get(at).accept(made.get(at));
      }
    }
  }
}
