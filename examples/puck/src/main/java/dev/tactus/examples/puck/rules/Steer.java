package dev.tactus.examples.puck.rules;

import dev.tactus.engine.Input;

/** The direction that a player now holds. Each part is -1, 0 or 1. */
@Input
public record Steer(int dx, int dy) {}
