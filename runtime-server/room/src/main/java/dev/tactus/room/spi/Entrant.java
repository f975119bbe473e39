package dev.tactus.room.spi;

import dev.tactus.core.spi.wire.ClientMessage.Hello;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Someone who passed the handshake.
 *
 * @param credential a hash of the client's secret; whoever shows it again gets the same seat
 * @param user from the authentication hook, or null for a guest
 * @param device a hash of what all the clients of one browser share, or empty
 * @param team what a matchmaker chose, from 1; or 0
 * @param resuming whether only the seat that belongs to the credential will do
 */
public record Entrant(
    String name,
    String credential,
    @Nullable String user,
    String device,
    int team,
    boolean spectator,
    boolean resuming) {

  /** Makes someone with no device and no team. */
  public Entrant(
      String name, String credential, @Nullable String user, boolean spectator, boolean resuming) {
    this(name, credential, user, "", 0, spectator, resuming);
  }

  /** Returns a guest of a host that stores nothing, and so need not hash the secrets. */
  public static Entrant unchecked(Hello hello) {
    return new Entrant(
        hello.name(), hello.secret(), null, hello.device(), 0, hello.spectator(), hello.resuming());
  }

  public Entrant inTeam(int chosen) {
    return new Entrant(name, credential, user, device, chosen, spectator, resuming);
  }

  /** Returns whether a seat with that credential and user is this very client's. */
  public boolean owns(String seatCredential, @Nullable String seatUser) {
    return credential.equals(seatCredential) && Objects.equals(user, seatUser);
  }

  /** Returns whether such a seat is the same person's: by account or, for a guest, by browser. */
  public boolean isPersonOf(@Nullable String seatUser, String seatDevice) {
    return user != null
        ? user.equals(seatUser)
        : seatUser == null && !device.isEmpty() && device.equals(seatDevice);
  }
}
