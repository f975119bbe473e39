package dev.tactus.examples.whist.server;

import dev.tactus.engine.PlayerId;
import dev.tactus.engine.State;
import dev.tactus.examples.whist.rules.Card;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The dealer's secret. */
@State
final class Hands {
  final Map<PlayerId, List<Card>> held = new LinkedHashMap<>();
}
