package dev.tactus.examples.puck.rules;

import dev.tactus.engine.Effect;

/** What the puck ran into, for the view to make a sound. */
public enum Knock implements Effect {
  BOX,
  GOAL
}
