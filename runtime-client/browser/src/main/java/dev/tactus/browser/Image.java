package dev.tactus.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLImageElement;

/**
 * A picture for {@link Canvas#image}, or one sprite of a sheet. Keep it in a constant and pass it
 * to {@link GamePage#images}, which loads it before the view runs.
 */
public final class Image {
  private final Sheet sheet;
  private final int left;
  private final int top;

  /** Both are 0 for a whole file, whose size is known only once it has loaded. */
  private final int width;

  private final int height;

  private Image(Sheet sheet, int left, int top, int width, int height) {
    this.sheet = sheet;
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
  }

  /** Names a file in the game's folder, {@code src/main/resources/tactus/web/GAME/}. */
  public static Image file(String name) {
    return new Image(new Sheet(name), 0, 0, 0, 0);
  }

  /** Returns a rectangle of this image, given in pixels from its top left corner. */
  public Image part(int x, int y, int partWidth, int partHeight) {
    if (x < 0 || y < 0 || partWidth < 1 || partHeight < 1) {
      throw new IllegalArgumentException(
          "A part of " + sheet.file + " needs a place of 0 or more, and a size of 1 or more");
    }
    return new Image(sheet, left + x, top + y, partWidth, partHeight);
  }

  /** Returns one sprite of a sheet whose sprites all have this size. Both counts begin at 0. */
  public Image sprite(int column, int row, int spriteWidth, int spriteHeight) {
    return part(column * spriteWidth, row * spriteHeight, spriteWidth, spriteHeight);
  }

  /** Returns the width in pixels. Call it from the view, when the file has loaded. */
  public int width() {
    return width > 0 ? width : element().getNaturalWidth();
  }

  /** Returns the height in pixels. Call it from the view, when the file has loaded. */
  public int height() {
    return height > 0 ? height : element().getNaturalHeight();
  }

  String fileName() {
    return sheet.file;
  }

  void loaded(HTMLImageElement element) {
    sheet.element = element;
  }

  int left() {
    return left;
  }

  int top() {
    return top;
  }

  HTMLImageElement element() {
    if (sheet.element == null) {
      throw new IllegalStateException(
          "The image " + sheet.file + " has not loaded. Pass it to GamePage.images.");
    }
    return sheet.element;
  }

  /** What the parts of one file share. */
  private static final class Sheet {
    final String file;
    @Nullable HTMLImageElement element;

    Sheet(String file) {
      this.file = file;
    }
  }
}
