package dev.tactus.lobby;

/**
 * What a client presents when it joins or resumes. The client chose all of it but its address.
 *
 * @param game the name of one of this server's games
 * @param name what the player typed
 * @param token the token from the client's join options, or empty
 * @param caller the HTTP request, with its cookies
 */
public record Login(String game, String name, String token, Caller caller) {
  /** Leaves out the token, so that it reaches no log. */
  @Override
  public String toString() {
    return "Login to " + game + " from " + caller;
  }
}
