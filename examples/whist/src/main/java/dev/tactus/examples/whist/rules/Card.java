package dev.tactus.examples.whist.rules;

/** A card, whose rank runs from 2 to 14 for the ace. */
public record Card(Suit suit, int rank) {
  public enum Suit {
    SPADES,
    HEARTS,
    CLUBS,
    DIAMONDS
  }

  boolean beats(Card best, Suit trumps) {
    return suit == best.suit ? rank > best.rank : suit == trumps;
  }
}
