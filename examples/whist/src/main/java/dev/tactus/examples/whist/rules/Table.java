package dev.tactus.examples.whist.rules;

import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.State;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What everyone can see. */
@State
public final class Table extends GameState {
  public enum Stage {
    DEALING,
    BIDDING,
    PLAYING,
    GATHERING
  }

  /** A card in the trick, and the index of the chair that laid it. */
  public record LaidCard(int chair, Card card) {}

  /** One player's place at the table. */
  public static final class Chair {
    public final PlayerId player;
    public final String name;
    public @Nullable Integer bid;
    public int tricks;
    public int score;

    Chair(PlayerId player, String name) {
      this.player = player;
      this.name = name;
    }
  }

  public final List<Chair> chairs = new ArrayList<>();
  public final List<LaidCard> trick = new ArrayList<>();
  public Stage stage = Stage.DEALING;
  public Card.Suit trumps = Card.Suit.SPADES;

  /** How many cards each player got in this deal. */
  public int cards;

  /** The index of the chair that acts next, or that takes the trick. */
  public int turn;

  int gatherTick;

  public boolean awaits(PlayerId player, Stage wanted) {
    return phase() == Phase.RUNNING && stage == wanted && chairs.get(turn).player.equals(player);
  }

  /** Returns whether {@code card} is in {@code hand}, and follows suit if any card there does. */
  public boolean allows(Card card, List<Card> hand) {
    Card.Suit led = trick.isEmpty() ? card.suit() : trick.get(0).card().suit();
    boolean canFollow = false;
    for (Card held : hand) {
      canFollow |= held.suit() == led;
    }
    return hand.contains(card) && (card.suit() == led || !canFollow);
  }

  public int scoreOf(PlayerId player) {
    for (Chair chair : chairs) {
      if (chair.player.equals(player)) {
        return chair.score;
      }
    }
    return 0;
  }
}
