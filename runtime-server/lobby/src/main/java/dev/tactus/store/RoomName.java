package dev.tactus.store;

/** What players call a room. One open room at most has a name; a closed one gives it up. */
public record RoomName(String game, String name) {
  @Override
  public String toString() {
    return game + "/" + name;
  }
}
