package dev.tactus.engine;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a mutable class that holds a game's or a referee's state. For a class {@code Rink}, the
 * annotation processor generates {@code RinkCodec.INSTANCE}, which covers every type that the
 * fields reach. State is a tree: entities refer to each other by id.
 */
@Documented
@Target(ElementType.TYPE)
public @interface State {}
