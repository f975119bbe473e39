package dev.tactus.engine;

/**
 * A game's rules. Every peer runs them over the same events, and clients run them again when they
 * roll back, so they may depend on nothing but their arguments and change nothing but the state.
 *
 * <p>A tick is its events in order, then {@link #update}.
 *
 * @param <S> the {@link State}
 * @param <I> the {@link Input}
 */
public interface Engine<S extends GameState, I> {
  /** Prepares a new state for a match. Its random generator is seeded; it has no players yet. */
  default void setUp(S state, Setup setup) {}

  /** Advances the state by one tick, in place. Runs only while the match is running and awake. */
  default void update(S state) {}

  /**
   * Decides whether a player may do this now. Must change nothing, and so must draw no random
   * number. An input comes from a client that may lie: bound every number in it.
   *
   * @throws InvalidEvent to refuse the input; only its sender learns of it, with the reason
   */
  default void validate(S state, Event<I> event) {}

  /** Applies an input that {@link #validate} accepted, in place. */
  default void handle(S state, Event<I> event) {}

  /**
   * Applies a {@link RoomEvent}, or an event of the game's own that the referee issued. {@link
   * GameState#players} and {@link GameState#phase} already reflect it.
   */
  default void handleServerEvent(S state, ServerEvent event) {}
}
