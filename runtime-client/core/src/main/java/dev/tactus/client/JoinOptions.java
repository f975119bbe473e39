package dev.tactus.client;

import dev.tactus.core.Seating;
import org.jspecify.annotations.Nullable;

/**
 * How to join. Start from {@link #defaults}; each {@code with} method returns a changed copy.
 *
 * @param options for a room that is created or matched; null for the game's defaults
 * @param token for the server's authentication hook; may be empty
 * @param secret proves the seat to be this client's; empty to have one made. To get a seat back in
 *     a new process, join its room with the same secret
 * @param device a secret that all the clients of one browser or installation share; may be empty
 */
public record JoinOptions(
    Seating seating,
    String name,
    boolean spectator,
    @Nullable Object options,
    String token,
    String secret,
    String device) {

  /** Joins by quick match, as a player called Guest. */
  public static JoinOptions defaults() {
    return new JoinOptions(Seating.quickMatch(), "Guest", false, null, "", "", "");
  }

  /** Enters {@code room}, and creates it if needed. */
  public JoinOptions withRoom(String room) {
    return withSeating(Seating.joinOrCreate(room));
  }

  /** Picks the room in another way. */
  public JoinOptions withSeating(Seating seating) {
    return new JoinOptions(seating, name, spectator, options, token, secret, device);
  }

  /** Sets the name that other players see. */
  public JoinOptions withName(String name) {
    return new JoinOptions(seating, name, spectator, options, token, secret, device);
  }

  /** Watches without a seat. */
  public JoinOptions asSpectator() {
    return new JoinOptions(seating, name, true, options, token, secret, device);
  }

  /** Sets the room's options, of the type that the game declares. */
  public JoinOptions withOptions(Object options) {
    return new JoinOptions(seating, name, spectator, options, token, secret, device);
  }

  /** Sets the token for the server's authentication hook. */
  public JoinOptions withToken(String token) {
    return new JoinOptions(seating, name, spectator, options, token, secret, device);
  }

  /** Sets the seat's secret, which must be unguessable: 128 random bits or more. */
  public JoinOptions withSecret(String secret) {
    return new JoinOptions(seating, name, spectator, options, token, secret, device);
  }

  /**
   * Sets the device's secret, which must be as unguessable. A guest then gets back a seat that the
   * same device left and that is still held, and a kick bars the device.
   */
  public JoinOptions withDevice(String device) {
    return new JoinOptions(seating, name, spectator, options, token, secret, device);
  }

  /** Leaves out the token and the secret, so that no log can hold them. */
  @Override
  public String toString() {
    return "JoinOptions for " + name;
  }
}
