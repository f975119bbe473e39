package frozen.auction.rules;

import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

@State
public final class Hall extends GameState {
  public final Map<PlayerId, Integer> purses = new TreeMap<>();
  public final List<Auction.Call.Sold> sales = new ArrayList<>();
  public final List<String> chat = new ArrayList<>();
  public Auction.Terms terms = new Auction.Terms(0, "");
  public int sealedBids;
}
