package dev.tactus.lan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.lan.fixture.Island;
import dev.tactus.lan.fixture.Island.Machine;
import dev.tactus.lan.fixture.Island.Seen;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Three processes in three network namespaces, which find each other by mDNS. */
class LanIT {
  private static final int TICKS_COMPARED = 30;

  private final Island island = new Island();
  private Machine host;
  private List<Machine> guests;

  @BeforeEach
  void twoPlayersDiscoverAHost() throws IOException {
    island.build();
    host = island.start(0);
    guests = List.of(island.start(1), island.start(2));
    // Long enough for each to have heard of the other from the host.
    assertAgree(List.of(host, guests.get(0), guests.get(1)), 0, seen -> seen.present() == 3);
  }

  @AfterEach
  void removeNamespaces() throws IOException {
    island.remove();
  }

  @Test
  void whenTheHostIsKilledTheOthersPlayOnWithEqualStates() {
    long killedNanos = System.nanoTime();
    host.process().destroyForcibly();
    assertGuestsPlayOn("was killed", killedNanos);
  }

  @Test
  void aHostWhoseCableIsPulledIsReplacedAndLaterRejoinsAsAPlayer() throws IOException {
    long pulledNanos = System.nanoTime();
    island.plug(0, false);
    assertGuestsPlayOn("was unplugged", pulledNanos);

    island.plug(0, true);
    List<Machine> all = List.of(host, guests.get(0), guests.get(1));
    assertAgree(all, System.nanoTime(), seen -> seen.rewinds() == 2 && seen.present() == 3);
    assertThat(all).filteredOn(LanIT::isHost).hasSize(1).doesNotContain(host);
  }

  @Test
  void theRulesHearOfItWhenAGuestWhoPlayedOnAloneLosesThatGame() throws IOException {
    long pulledNanos = System.nanoTime();
    island.plug(2, false);
    assertAgree(List.of(guests.get(1)), pulledNanos, seen -> seen.rewinds() == 1);
    island.plug(2, true);

    List<Machine> all = List.of(host, guests.get(0), guests.get(1));
    assertAgree(all, System.nanoTime(), seen -> seen.rewinds() == 1 && seen.present() == 3);
    assertThat(all).filteredOn(LanIT::isHost).containsExactly(host);
  }

  @Test
  void theRulesHearOfItWhenTheLosingHostCrashesBeforeTheSidesMeet() throws IOException {
    long pulledNanos = System.nanoTime();
    island.plug(0, false);
    assertGuestsPlayOn("was unplugged", pulledNanos);
    int rival = isHost(guests.get(0)) ? 0 : 1;

    // Its follower finds the first host before it would take over itself.
    island.plug(1 + rival, false);
    guests.get(rival).process().destroyForcibly();
    island.plug(0, true);

    List<Machine> rest = List.of(host, guests.get(1 - rival));
    assertAgree(rest, System.nanoTime(), seen -> seen.rewinds() > 0 && seen.present() == 2);
  }

  private void assertGuestsPlayOn(String fate, long sinceNanos) {
    Predicate<Seen> playing = seen -> seen.rewinds() == 1 && seen.present() == 2;
    assertAgree(guests, sinceNanos, playing);
    assertThat(guests).filteredOn(LanIT::isHost).hasSize(1);
    for (Machine guest : guests) {
      long nanos = guest.ticks().stream().filter(playing).findFirst().orElseThrow().nanos();
      System.out.printf(
          "Playing %d ms after the host %s%n", (nanos - sinceNanos) / 1_000_000, fate);
    }
  }

  private static void assertAgree(List<Machine> machines, long sinceNanos, Predicate<Seen> when) {
    Map<Integer, List<Seen>> common = new HashMap<>();
    Awaitility.await()
        .atMost(Duration.ofSeconds(90))
        .until(
            () -> {
              common.putAll(seenByAll(machines, sinceNanos, when));
              return common.size() >= TICKS_COMPARED;
            });
    for (List<Seen> views : common.values()) {
      assertThat(views).extracting(Seen::hash).containsOnly(views.get(0).hash());
      assertThat(views).allMatch(Seen::noneDoubled);
    }
  }

  private static Map<Integer, List<Seen>> seenByAll(
      List<Machine> machines, long sinceNanos, Predicate<Seen> when) {
    Map<Integer, Map<Machine, Seen>> byTick = new HashMap<>();
    for (Machine machine : machines) {
      machine.ticks().stream()
          .filter(seen -> (sinceNanos == 0 || seen.nanos() - sinceNanos > 0) && when.test(seen))
          .forEach(
              seen ->
                  byTick.computeIfAbsent(seen.tick(), it -> new HashMap<>()).put(machine, seen));
    }
    Map<Integer, List<Seen>> common = new HashMap<>();
    byTick.forEach(
        (tick, views) -> {
          if (views.size() == machines.size()) {
            common.put(tick, List.copyOf(views.values()));
          }
        });
    return common;
  }

  private static boolean isHost(Machine machine) {
    return machine.ticks().stream().reduce((earlier, later) -> later).orElseThrow().host();
  }
}
