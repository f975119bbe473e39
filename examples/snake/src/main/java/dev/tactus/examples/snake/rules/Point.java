package dev.tactus.examples.snake.rules;

/** A place on the field. Being immutable, it is shared between the copies of a state. */
public record Point(int x, int y) {}
