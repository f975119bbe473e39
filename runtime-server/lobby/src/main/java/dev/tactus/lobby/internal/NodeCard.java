package dev.tactus.lobby.internal;

import java.security.SecureRandom;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;

/**
 * What a node tells the others through the store.
 *
 * @param key admits other nodes to this one. Only those who can read the store know it
 * @param finishing whether it only finishes its matches
 * @param rules a digest of each game's name and fingerprint; none if the node is of a release that
 *     does not say
 */
public record NodeCard(String address, String key, boolean finishing, List<String> rules) {
  static NodeCard of(String address, Collection<ServedGame> games) {
    byte[] key = new byte[16];
    new SecureRandom().nextBytes(key);
    List<String> rules =
        games.stream().map(game -> digest(game.name(), game.fingerprint())).sorted().toList();
    return new NodeCard(address, HexFormat.of().formatHex(key), false, rules);
  }

  /** Reads what {@link #text} wrote, or a bare address. */
  public static NodeCard parse(String text) {
    List<String> fields = List.of(text.split("[# ]", -1));
    return fields.size() < 3
        ? new NodeCard(text, "", false, List.of())
        : new NodeCard(
            fields.get(0),
            fields.get(1),
            fields.get(2).equals("finishing"),
            fields.subList(3, fields.size()));
  }

  private static String digest(String game, long fingerprint) {
    return HexFormat.of().toHexDigits(31 * Long.hashCode(fingerprint) + game.hashCode());
  }

  String text() {
    return address + "#" + key + (finishing ? " finishing " : " ready ") + String.join(" ", rules);
  }

  NodeCard asFinishing() {
    return new NodeCard(address, key, true, rules);
  }

  boolean runs(String game, long fingerprint) {
    return rules.isEmpty() || rules.contains(digest(game, fingerprint));
  }

  /** Returns a name that nodes share if all their games have the same rules. */
  public String build() {
    return HexFormat.of().toHexDigits(rules.hashCode());
  }

  /** Returns the console token of a node that was given none. It does not betray the key. */
  public String consoleToken() {
    return Names.digest("console " + key).substring(0, 32);
  }

  /** Leaves out the key, so that no log can hold it. */
  @Override
  public String toString() {
    return address;
  }
}
