package ${package}.rules;

import dev.tactus.engine.Input;

/** What players send: a direction, each part -1, 0 or 1. Right and down are positive. */
@Input
public record Steer(int dx, int dy) {}
