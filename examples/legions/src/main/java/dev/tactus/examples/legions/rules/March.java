package dev.tactus.examples.legions.rules;

import dev.tactus.engine.Input;
import java.util.List;

/**
 * Sends some of a player's cohorts to a square, or as near to it as they can stand.
 *
 * @param cohorts their places in {@link Army#cohorts}
 */
@Input
public record March(List<Integer> cohorts, int x, int y) {}
