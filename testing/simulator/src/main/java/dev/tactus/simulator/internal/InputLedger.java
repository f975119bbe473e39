package dev.tactus.simulator.internal;

import dev.tactus.engine.codec.Codec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that one client submitted and what it was told of each, to compare with the log. */
final class InputLedger<I> {
  enum Fate {
    APPLIED,
    REFUSED,
    UNKNOWN
  }

  private static final class Entry {
    byte @Nullable [] input;
    @Nullable Fate fate;
  }

  private final String client;
  private final Codec<I> codec;
  private final List<Entry> byTicket = new ArrayList<>();

  InputLedger(String client, Codec<I> codec) {
    this.client = client;
    this.codec = codec;
  }

  /** Notes the input that gets the next ticket. */
  void expect(I input) {
    expectOther();
    byTicket.get(byTicket.size() - 1).input = codec.toBytes(input);
  }

  /** Notes that the next ticket goes to a request or a command. */
  void expectOther() {
    byTicket.add(new Entry());
  }

  void settle(int ticket, Fate fate) {
    Entry entry = byTicket.get(ticket - 1);
    if (entry.fate != null) {
      throw new Violation(client + " was told twice of submission " + ticket);
    }
    entry.fate = fate;
  }

  /** Checks that {@code logged} is just the inputs that the client was told were applied. */
  void audit(List<I> logged) {
    int matched = 0;
    for (int at = 0; at < byTicket.size(); at++) {
      Entry entry = byTicket.get(at);
      if (entry.fate == null) {
        throw new Violation(client + " never learnt what became of submission " + (at + 1));
      }
      if (entry.input == null || entry.fate == Fate.REFUSED) {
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
