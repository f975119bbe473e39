package dev.tactus.lobby.internal;

import dev.tactus.room.Matchmaking;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Forms matches from waiting parties, by rating. It has no clock and no thread. */
final class RatingQueue<T> {
  /** Bounds the search for parties that fit around one, and so keeps a pass linear. */
  private static final int MAX_CANDIDATES = 256;

  /** Players who stay together in one team. Someone who comes alone is a party of one. */
  record Party<T>(List<T> members, double rating, long sinceNanos) {}

  private final Matchmaking terms;
  private final List<Party<T>> waiting = new ArrayList<>();

  RatingQueue(Matchmaking terms) {
    this.terms = terms;
  }

  void add(Party<T> party) {
    waiting.add(party);
  }

  /** Takes out the parties that meet {@code condition}. */
  List<Party<T>> remove(Predicate<Party<T>> condition) {
    Map<Boolean, List<Party<T>>> split =
        waiting.stream().collect(Collectors.partitioningBy(condition));
    waiting.clear();
    waiting.addAll(split.getOrDefault(false, List.of()));
    return split.getOrDefault(true, List.of());
  }

  List<Party<T>> parties() {
    return waiting;
  }

  /** Takes out every match that can be formed now, each as its teams. */
  List<List<List<T>>> form(long nowNanos) {
    waiting.sort(Comparator.comparingDouble(Party::rating));
    Set<Party<T>> matched = Collections.newSetFromMap(new IdentityHashMap<>());
    List<List<List<T>>> matches = new ArrayList<>();
    for (int lowest = 0; lowest < waiting.size(); lowest++) {
      if (!matched.contains(waiting.get(lowest))) {
        formFrom(lowest, matched, nowNanos).ifPresent(matches::add);
      }
    }
    waiting.removeIf(matched::contains);
    return matches;
  }

  /** Fills a match whose lowest rating is that of one party, within the range of each in it. */
  private Optional<List<List<T>>> formFrom(int lowest, Set<Party<T>> matched, long nowNanos) {
    List<Party<T>> chosen = new ArrayList<>();
    int free = terms.teams() * terms.teamSize();
    double range = Double.POSITIVE_INFINITY;
    int end = Math.min(waiting.size(), lowest + MAX_CANDIDATES + free);
    for (int at = lowest; at < end && free > 0; at++) {
      Party<T> party = waiting.get(at);
      double spread = party.rating - waiting.get(lowest).rating;
      if (spread > range) {
        break;
      }
      double own = terms.range() + terms.wideningPerSecond() * (nowNanos - party.sinceNanos) / 1e9;
      if (spread <= own && party.members.size() <= free && !matched.contains(party)) {
        chosen.add(party);
        if (party.members.size() == 1 || deal(chosen).isPresent()) {
          range = Math.min(range, own);
          free -= party.members.size();
        } else {
          chosen.remove(chosen.size() - 1);
        }
      }
    }
    if (free > 0) {
      return Optional.empty();
    }
    matched.addAll(chosen);
    return deal(chosen);
  }

  /** Deals the largest and strongest first, each to the weakest team that has room for it. */
  private Optional<List<List<T>>> deal(List<Party<T>> parties) {
    List<Party<T>> ordered = new ArrayList<>(parties);
    ordered.sort(
        Comparator.<Party<T>>comparingInt(party -> -party.members.size())
            .thenComparingDouble(party -> -party.rating));
    double floor = parties.get(0).rating - 1;
    List<List<T>> teams = Stream.<List<T>>generate(ArrayList::new).limit(terms.teams()).toList();
    double[] strengths = new double[teams.size()];
    for (Party<T> party : ordered) {
      int weakest = -1;
      for (int team = 0; team < teams.size(); team++) {
        boolean fits = teams.get(team).size() + party.members.size() <= terms.teamSize();
        weakest = fits && (weakest < 0 || strengths[team] < strengths[weakest]) ? team : weakest;
      }
      if (weakest < 0) {
        return Optional.empty();
      }
      teams.get(weakest).addAll(party.members);
      strengths[weakest] += (party.rating - floor) * party.members.size();
    }
    return Optional.of(teams);
  }
}
