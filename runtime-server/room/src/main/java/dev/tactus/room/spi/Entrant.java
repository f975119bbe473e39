package dev.tactus.room.spi;

import dev.tactus.core.internal.wire.ClientMessage.Hello;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Someone who passed the handshake.
 *
 * @param credential a hash of the client's secret; whoever shows it again gets the same seat
 * @param user from the authentication hook, or null for a guest
 * @param resuming whether only the seat that belongs to the credential will do
 */
public record Entrant(
    String name, String credential, @Nullable String user, boolean spectator, boolean resuming) {

  /** Returns a guest of a host that stores nothing, and so need not hash the secret. */
  public static Entrant unchecked(Hello hello) {
    return new Entrant(hello.name(), hello.secret(), null, hello.spectator(), hello.resuming());
  }

  /** Returns whether a seat with that credential and user is this entrant's. */
  public boolean owns(String seatCredential, @Nullable String seatUser) {
    return credential.equals(seatCredential) && Objects.equals(user, seatUser);
  }
}
