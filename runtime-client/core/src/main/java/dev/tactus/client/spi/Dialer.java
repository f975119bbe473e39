package dev.tactus.client.spi;

import dev.tactus.core.spi.wire.Protocol;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Decides where and when to connect again, and when to give up. */
final class Dialer {
  private static final double FIRST_PATIENCE_MILLIS = 10_000;

  /** Most outages are a restart or a failover, so the first attempts come close together. */
  private static final double EAGER_MILLIS = 15_000;

  private static final int MAX_REFERRALS = 2;

  private final String home;

  /** Where servers last sent this client, newest first. Any of them may have the room by now. */
  private final List<String> referrals = new ArrayList<>();

  private final double spread;
  private List<String> fallbacks = List.of();
  private String address;
  private int rotation;
  private int failures;
  private double failingSinceMillis;
  private double patienceMillis = FIRST_PATIENCE_MILLIS;

  /** Takes any number that differs between clients, so that they do not all come back at once. */
  Dialer(String home, int salt) {
    this.home = home;
    address = home;
    spread = 0.75 + (salt & 0xFF) / 512.0;
  }

  String address() {
    return address;
  }

  void fallBackOn(List<String> addresses) {
    fallbacks = addresses;
    rotation = 0;
  }

  void succeeded() {
    failures = 0;
    rotation = 0;
    patienceMillis = Protocol.RESUME_PATIENCE_MILLIS;
  }

  /** A server keeps this client's seat and cannot let it in yet, so the patience starts again. */
  void toldToWait(double nowMillis) {
    patienceMillis =
        (failures == 0 ? 0 : nowMillis - failingSinceMillis) + Protocol.RESUME_PATIENCE_MILLIS;
  }

  /**
   * Picks the next address, and returns how long to wait before trying it.
   *
   * @param redirect where the server said to go, or empty
   */
  double failed(String redirect, double nowMillis) {
    if (failures++ == 0) {
      failingSinceMillis = nowMillis;
    }
    address = redirect.isEmpty() ? nextAddress() : referredTo(redirect);
    double longestMillis = nowMillis - failingSinceMillis < EAGER_MILLIS ? 400 : 3_000;
    return Math.min(longestMillis, 15.0 * failures * failures) * spread;
  }

  boolean hasGivenUp(double nowMillis) {
    return nowMillis - failingSinceMillis > patienceMillis;
  }

  private String referredTo(String redirect) {
    referrals.remove(redirect);
    referrals.add(0, redirect);
    if (referrals.size() > MAX_REFERRALS) {
      referrals.remove(MAX_REFERRALS);
    }
    return redirect;
  }

  private String nextAddress() {
    Set<String> distinct = new LinkedHashSet<>(fallbacks);
    distinct.add(home);
    distinct.addAll(referrals);
    List<String> known = new ArrayList<>(distinct);
    // The address that has just failed waits its turn behind the others.
    String next = known.get(rotation++ % known.size());
    return next.equals(address) ? known.get(rotation++ % known.size()) : next;
  }
}
