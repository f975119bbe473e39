package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.Visible;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Makes and checks the names of rooms and players. */
public final class Names {
  private static final int MAX_CODE_POINTS = 64;

  /** Without the letters that look like digits. Sixteen of these hold 80 bits. */
  private static final String ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

  private static final Pattern INVITE_CODE = Pattern.compile("invite-[" + ALPHABET + "]{16}");
  private static final Pattern SPACES = Pattern.compile("\\p{Z}+");
  private static final SecureRandom RANDOM = new SecureRandom();

  private Names() {}

  /** The name alone says so. An old invitation can therefore never open a public room. */
  public static boolean isPrivate(String room) {
    return INVITE_CODE.matcher(room).matches();
  }

  static String inviteCode() {
    return "invite-" + random(16);
  }

  static String forPublicRoom() {
    return "room-" + random(8);
  }

  /** Returns the one name of all that look like {@code typed}. */
  static String checkRoom(String typed) {
    String name = tidy(Visible.partOf(check("A room's name", typed)));
    if (name.isEmpty()) {
      throw new Dismissal(CloseReason.REFUSED, "A room needs a name.");
    }
    return check("A room's name", name);
  }

  /** Invisible characters stay, since some scripts and emoji need them. A room ignores them. */
  static String checkPlayer(String typed) {
    String name = tidy(check("A player's name", typed));
    return Visible.partOf(name).isBlank() ? "Guest" : check("A player's name", name);
  }

  private static String tidy(String name) {
    return SPACES.matcher(Normalizer.normalize(name, Normalizer.Form.NFKC)).replaceAll(" ").strip();
  }

  public static String digest(String text) {
    try {
      var sha256 = MessageDigest.getInstance("SHA-256");
      return HexFormat.of().formatHex(sha256.digest(text.getBytes(StandardCharsets.UTF_8)));
    } catch (NoSuchAlgorithmException absent) {
      throw new IllegalStateException("Every JDK has SHA-256", absent);
    }
  }

  static String check(String what, String name) {
    if (name.codePointCount(0, name.length()) > MAX_CODE_POINTS) {
      throw new Dismissal(
          CloseReason.REFUSED, what + " can have at most " + MAX_CODE_POINTS + " characters.");
    }
    // Half of a surrogate pair would not survive a store's UTF-8.
    if (name.codePoints()
        .map(Character::getType)
        .anyMatch(type -> type == Character.CONTROL || type == Character.SURROGATE)) {
      throw new Dismissal(
          CloseReason.REFUSED, what + " cannot hold a control character or half of an emoji.");
    }
    return name;
  }

  private static String random(int length) {
    var text = new StringBuilder();
    RANDOM.ints(length, 0, ALPHABET.length()).forEach(at -> text.append(ALPHABET.charAt(at)));
    return text.toString();
  }
}
