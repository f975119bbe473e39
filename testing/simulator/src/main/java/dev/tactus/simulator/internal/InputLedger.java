package dev.tactus.simulator.internal;

import dev.tactus.engine.Game;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.spi.ContinuousKinds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that one client submitted and what it was told of each, to compare with the log. */
final class InputLedger<I> {
  enum Fate {
    APPLIED,
    REFUSED,
    UNKNOWN
  }

  private static final class Entry {
    @Nullable PlayerId companion;
    byte @Nullable [] input;
    @Nullable Fate fate;
  }

  private final String client;
  private final Codec<I> codec;
  private final @Nullable ContinuousKinds kinds;
  private final List<Entry> continuous = new ArrayList<>();
  private final List<Entry> byTicket = new ArrayList<>();

  InputLedger(String client, Game<?, I> game) {
    this.client = client;
    codec = game.inputCodec();
    kinds = game.continuousKinds();
  }

  /**
   * Notes an input that is about to be sent.
   *
   * @param playing false if the client will refuse it, and so give even a continuous one a ticket
   */
  void expect(@Nullable PlayerId companion, I input, boolean playing) {
    var entry = new Entry();
    entry.companion = companion;
    entry.input = codec.toBytes(input);
    (playing && kindOf(input) >= 0 ? continuous : byTicket).add(entry);
  }

  private int kindOf(I input) {
    return kinds == null ? -1 : kinds.kindOf(input);
  }

  /** Notes that the next ticket goes to a request or a command. */
  void expectOther() {
    byTicket.add(new Entry());
  }

  void settle(int ticket, Fate fate) {
    if (ticket == 0) {
      return;
    }
    Entry entry = byTicket.get(ticket - 1);
    if (entry.fate != null) {
      throw new Violation(client + " was told twice of submission " + ticket);
    }
    entry.fate = fate;
  }

  /**
   * Checks the inputs that the log has of one seat: the client's own if {@code companion} is null.
   */
  void audit(@Nullable PlayerId companion, List<I> logged) {
    auditTicketed(companion, logged.stream().filter(input -> kindOf(input) < 0).toList());
    Map<Integer, Integer> reachedByKind = new HashMap<>();
    for (I input : logged) {
      if (kindOf(input) >= 0) {
        int from = reachedByKind.getOrDefault(kindOf(input), 0);
        reachedByKind.put(kindOf(input), findContinuous(companion, codec.toBytes(input), from));
      }
    }
  }

  /** A continuous value may be skipped or restored, but never made up or outlast a later one. */
  private int findContinuous(@Nullable PlayerId companion, byte[] logged, int from) {
    for (int at = from; at < continuous.size(); at++) {
      Entry entry = continuous.get(at);
      if (Objects.equals(entry.companion, companion) && Arrays.equals(entry.input, logged)) {
        return at;
      }
    }
    throw new Violation("The log has a continuous input that is not the latest of " + client);
  }

  /** Checks that {@code logged} is just the inputs that the client was told were applied. */
  private void auditTicketed(@Nullable PlayerId companion, List<I> logged) {
    int matched = 0;
    for (int at = 0; at < byTicket.size(); at++) {
      Entry entry = byTicket.get(at);
      if (entry.fate == null) {
        throw new Violation(client + " never learnt what became of submission " + (at + 1));
      }
      if (entry.input == null
          || entry.fate == Fate.REFUSED
          || !Objects.equals(entry.companion, companion)) {
        continue;
      }
      if (matched < logged.size()
          && Arrays.equals(entry.input, codec.toBytes(logged.get(matched)))) {
        matched++;
      } else if (entry.fate == Fate.APPLIED) {
        throw new Violation(
            client + " was told that input " + (at + 1) + " was applied, but the log lacks it");
      }
    }
    if (matched < logged.size()) {
      throw new Violation(
          "The log has " + (logged.size() - matched) + " inputs too many from " + client);
    }
  }
}
