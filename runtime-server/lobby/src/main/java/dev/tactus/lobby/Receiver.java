package dev.tactus.lobby;

/**
 * Takes what a server has stored for the outside world. It is called on threads of its own, several
 * at once and in no fixed order, and may block. A call that takes over a minute is interrupted.
 *
 * <p>The same thing may come more than once, as after a crash, so key what you write by its id.
 */
@FunctionalInterface
public interface Receiver<T> {
  /** Returns once {@code item} is safe. If it throws, the item comes again later. */
  void receive(T item) throws Exception;
}
