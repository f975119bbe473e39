package dev.tactus.room.internal;

import dev.tactus.room.spi.Entrant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Those who were kicked from a room, and get no seat in it again. */
final class Bans {
  /** Every snapshot holds them all, and a room may last for ever. */
  private static final int MAX_BARRED = 1_024;

  private final Set<String> barred = new LinkedHashSet<>();

  /** Keeps the seat's player from getting another, and returns what they are known by. */
  List<String> bar(Seat seat) {
    String identity = identity(seat.user, seat.credential);
    List<String> identities =
        seat.device.isEmpty() ? List.of(identity) : List.of(identity, "device " + seat.device);
    addAll(identities);
    return identities;
  }

  void addAll(List<String> identities) {
    for (String identity : identities) {
      barred.add(identity);
      if (barred.size() > MAX_BARRED) {
        barred.remove(barred.iterator().next());
      }
    }
  }

  boolean covers(Entrant entrant) {
    return barred.contains(identity(entrant.user(), entrant.credential()))
        || barred.contains("device " + entrant.device());
  }

  List<String> list() {
    return List.copyOf(barred);
  }

  private static String identity(@Nullable String user, String credential) {
    return user == null ? "guest " + credential : "user " + user;
  }
}
