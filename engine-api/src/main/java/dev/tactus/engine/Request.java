package dev.tactus.engine;

/** A {@link Message} from one player to the referee, such as a guess. Nobody else receives it. */
public interface Request {}
