package dev.tactus.engine;

/**
 * A {@link Message} from the referee to one player, such as a hand of cards. Nobody else receives
 * it. The newest of each class is sent again when the player resumes.
 */
public interface PrivateMessage {}
