package dev.tactus.core.spi;

/** Tells what text shows from what it only holds. It needs no Unicode tables, which pages lack. */
public final class Visible {
  /** First and last of each range: Unicode's default-ignorable code points, and blank braille. */
  private static final int[] INVISIBLE = {
    0xAD, 0xAD, 0x34F, 0x34F, 0x61C, 0x61C, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x180B, 0x180F, 0x200B,
    0x200F, 0x202A, 0x202E, 0x2060, 0x206F, 0x2800, 0x2800, 0x3164, 0x3164, 0xFE00, 0xFE0F, 0xFEFF,
    0xFEFF, 0xFFA0, 0xFFA0, 0xFFF0, 0xFFF8, 0x1BCA0, 0x1BCA3, 0x1D173, 0x1D17A, 0xE0000, 0xE0FFF
  };

  private Visible() {}

  /** Returns {@code text} without the characters that change nothing to see. Spaces stay. */
  public static String partOf(String text) {
    var visible = new StringBuilder();
    int last = 0;
    int joiner = 0;
    for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
      int point = text.codePointAt(at);
      if (point == 0x200C || point == 0x200D) {
        joiner = point;
      } else if (!isInvisible(point)) {
        if (joiner != 0 && isShapedByJoiners(last) && isShapedByJoiners(point)) {
          visible.appendCodePoint(joiner);
        }
        visible.appendCodePoint(point);
        last = point;
        joiner = 0;
      }
    }
    return visible.toString();
  }

  /** Arabic and Indic letters, and emoji. */
  private static boolean isShapedByJoiners(int point) {
    return (point >= 0x600 && point <= 0xDFF)
        || (point >= 0x2600 && point <= 0x2BFF)
        || (point >= 0x1F000 && point <= 0x1FAFF);
  }

  private static boolean isInvisible(int point) {
    for (int at = 0; at < INVISIBLE.length && point >= INVISIBLE[at]; at += 2) {
      if (point <= INVISIBLE[at + 1]) {
        return true;
      }
    }
    return false;
  }
}
