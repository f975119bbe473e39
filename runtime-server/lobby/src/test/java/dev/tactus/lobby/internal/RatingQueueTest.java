package dev.tactus.lobby.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.lobby.internal.RatingQueue.Party;
import dev.tactus.room.Matchmaking;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RatingQueueTest {
  private static final long SECOND = 1_000_000_000L;

  record Member(int party, int partySize, double rating) {}

  static RatingQueue<Member> crowd(Matchmaking terms, int players, long seed) {
    var random = new Random(seed);
    var queue = new RatingQueue<Member>(terms);
    for (int queued = 0, party = 0; queued < players; party++) {
      int size = random.nextInt(3) == 0 ? 1 + random.nextInt(terms.teamSize()) : 1;
      var member = new Member(party, size, 1_500 + 300 * random.nextGaussian());
      queue.add(new Party<>(Collections.nCopies(size, member), member.rating, 0));
      queued += size;
    }
    return queue;
  }

  @Property(seed = "1", tries = 40)
  void matchesAreFullWithinRangeAndKeepPartiesWhole(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 4) int teams,
      @ForAll @IntRange(min = 1, max = 5) int teamSize) {
    List<List<List<Member>>> matches =
        crowd(Matchmaking.ofTeams(teams, teamSize), 2_000, seed).form(SECOND);
    assertThat(matches.size() * teams * teamSize).isGreaterThan(1_700);
    Set<Integer> parties = new HashSet<>();
    for (List<List<Member>> match : matches) {
      var ratings =
          match.stream().flatMap(List::stream).mapToDouble(Member::rating).summaryStatistics();
      assertThat(ratings.getMax() - ratings.getMin()).isLessThanOrEqualTo(120);
      for (List<Member> team : match) {
        assertThat(team)
            .hasSize(teamSize)
            .allMatch(member -> Collections.frequency(team, member) == member.partySize);
        assertThat(team.stream().distinct()).allMatch(member -> parties.add(member.party));
      }
    }
  }

  @Test
  void theRangeWidensWhileBothWait() {
    var queue = new RatingQueue<String>(Matchmaking.ofTeams(2, 1));
    queue.add(new Party<>(List.of("novice"), 1_000, 0));
    queue.add(new Party<>(List.of("master"), 1_300, 5 * SECOND));
    assertThat(queue.form(14 * SECOND)).isEmpty();
    assertThat(queue.form(15 * SECOND))
        .containsExactly(List.of(List.of("master"), List.of("novice")));
  }
}
