package dev.tactus.lobby.internal;

import dev.tactus.engine.Phase;
import dev.tactus.lobby.RoomInfo;
import dev.tactus.room.spi.RoomSummary;
import java.util.Base64;
import java.util.Optional;

/**
 * What every node knows of a room.
 *
 * @param inviting whether a stranger would find a game here
 * @param options in Base64
 */
record Listing(
    long fingerprint,
    Phase phase,
    int seats,
    int freeSeats,
    int spectators,
    boolean inviting,
    String options) {
  private static final String FORMAT = "1";

  static Listing of(ServedGame game, RoomSummary summary, byte[] options) {
    // Whoever filled the last seat would start a match against someone who has closed the page.
    boolean deserted =
        summary.phase() == Phase.WAITING
            && summary.players().stream()
                .anyMatch(seated -> !seated.connected() && !seated.player().bot());
    return new Listing(
        game.fingerprint(),
        summary.phase(),
        game.game().maxPlayers(),
        summary.freeSeats(),
        summary.spectators(),
        summary.phase() != Phase.FINISHED && !deserted && !summary.locked(),
        Base64.getEncoder().encodeToString(options));
  }

  /** Reads what {@link #text} wrote. A private room, or one of a later release, gives nothing. */
  static Optional<Listing> parse(String text) {
    String[] fields = text.split(" ", -1);
    if (fields.length != 8 || !fields[0].equals(FORMAT)) {
      return Optional.empty();
    }
    return Optional.of(
        new Listing(
            Long.parseLong(fields[1]),
            Phase.valueOf(fields[2]),
            Integer.parseInt(fields[3]),
            Integer.parseInt(fields[4]),
            Integer.parseInt(fields[5]),
            Boolean.parseBoolean(fields[6]),
            fields[7]));
  }

  String text() {
    return FORMAT
        + " "
        + fingerprint
        + " "
        + phase
        + " "
        + seats
        + " "
        + freeSeats
        + " "
        + spectators
        + " "
        + inviting
        + " "
        + options;
  }

  int seatsForStrangers() {
    return inviting ? freeSeats : 0;
  }

  RoomInfo info(ServedGame game, String name) {
    boolean readable = fingerprint == game.fingerprint();
    return new RoomInfo(
        game.name(),
        name,
        !Names.isPrivate(name),
        phase,
        seats - freeSeats,
        seats,
        spectators,
        freeSeats > 0,
        readable ? game.decodeOptions(Base64.getDecoder().decode(options)) : null);
  }
}
