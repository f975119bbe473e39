package dev.tactus.examples.tanks.rules;

import dev.tactus.engine.Effect;

/** A tank fired and hit. */
public record Shot(int tank, Square from, Square to, boolean destroyed) implements Effect {}
