package frozen.auction.server;

import dev.tactus.engine.PlayerId;
import dev.tactus.engine.State;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

@State
final class Envelopes {
  final Map<PlayerId, Integer> bids = new LinkedHashMap<>();

  /** What each lot so far is really worth. */
  final List<Integer> worths = new ArrayList<>();
}
