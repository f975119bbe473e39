package dev.tactus.browser;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasImageSource;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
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

  /**
   * Makes an image of this many pixels by painting it once, when it is first shown. It suits a
   * background that is too slow to draw in every frame, and needs no {@link GamePage#images}.
   */
  public static Image drawn(int width, int height, Consumer<Canvas> painter) {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException("A drawn image needs a size of 1 or more");
    }
    var sheet = new Sheet("a drawn image");
    sheet.painting = () -> paint(width, height, painter);
    return new Image(sheet, 0, 0, width, height);
  }

  private static CanvasImageSource paint(int width, int height, Consumer<Canvas> painter) {
    var surface = (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
    surface.setWidth(width);
    surface.setHeight(height);
    var context = (CanvasRenderingContext2D) surface.getContext("2d");
    context.setLineCap("round");
    context.setLineJoin("round");
    context.setTextBaseline("middle");
    painter.accept(new Canvas(context, width, height));
    return surface;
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
    return width > 0 ? width : ((HTMLImageElement) element()).getNaturalWidth();
  }

  /** Returns the height in pixels. Call it from the view, when the file has loaded. */
  public int height() {
    return height > 0 ? height : ((HTMLImageElement) element()).getNaturalHeight();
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

  boolean isFile() {
    return sheet.painting == null;
  }

  CanvasImageSource element() {
    if (sheet.element == null && sheet.painting != null) {
      sheet.element = sheet.painting.get();
    }
    if (sheet.element == null) {
      throw new IllegalStateException(
          "The image " + sheet.file + " has not loaded. Pass it to GamePage.images.");
    }
    return sheet.element;
  }

  /** What the parts of one file share. */
  private static final class Sheet {
    final String file;
    @Nullable Supplier<CanvasImageSource> painting;
    @Nullable CanvasImageSource element;

    Sheet(String file) {
      this.file = file;
    }
  }
}
