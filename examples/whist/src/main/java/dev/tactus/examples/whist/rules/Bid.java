package dev.tactus.examples.whist.rules;

import dev.tactus.engine.Input;

/**
 * How many tricks a player means to take. Anyone can check it, so it is an input, and predicted.
 */
@Input
public record Bid(int tricks) {}
