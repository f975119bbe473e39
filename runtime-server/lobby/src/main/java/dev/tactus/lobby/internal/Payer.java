package dev.tactus.lobby.internal;

import java.util.function.Consumer;

/**
 * Decides which address a room's history is charged to: the first to enter, until a player's sends
 * far more than all others together. It is a weighted majority vote, which needs no table.
 */
final class Payer {
  /** More than honest players' turns at sending differ by. */
  private static final int DECISIVE_BYTES = 64 * 1024;

  private final Consumer<String> charge;
  private String charged = "";
  private String leader = "";
  private long leadBytes;

  Payer(Consumer<String> charge) {
    this.charge = charge;
  }

  void entered(String address) {
    if (charged.isEmpty()) {
      chargeTo(address);
    }
  }

  void sent(String address, int bytes) {
    leadBytes += address.equals(leader) ? bytes : -bytes;
    if (leadBytes < 0) {
      leader = address;
      leadBytes = -leadBytes;
    }
    if (leadBytes > DECISIVE_BYTES && !leader.equals(charged)) {
      chargeTo(leader);
    }
  }

  private void chargeTo(String address) {
    charged = address;
    charge.accept(address);
  }
}
