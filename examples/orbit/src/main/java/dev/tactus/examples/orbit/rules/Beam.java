package dev.tactus.examples.orbit.rules;

import dev.tactus.engine.Effect;
import dev.tactus.engine.Position;

/** An ape zapped along this line, and perhaps stunned another. */
public record Beam(Position from, Position to, boolean hit) implements Effect {}
