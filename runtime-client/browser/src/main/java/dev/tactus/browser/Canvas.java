package dev.tactus.browser;

import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Draws in the units of {@link GamePage#size}. Colours are CSS colours. */
public final class Canvas {
  /** Which part of a text lies at its position. */
  public enum Align {
    /** Its left end. */
    LEFT("left"),
    /** Its middle. */
    CENTER("center"),
    /** Its right end. */
    RIGHT("right");

    private final String css;

    Align(String css) {
      this.css = css;
    }
  }

  private static final int LABEL_WIDTH_EMS = 9;

  private final CanvasRenderingContext2D context;
  private final int width;
  private final int height;
  private int transforms;

  /** Draws on {@code context}, whose area is {@code width} by {@code height} of its units. */
  public Canvas(CanvasRenderingContext2D context, int width, int height) {
    this.context = context;
    this.width = width;
    this.height = height;
  }

  /** Returns the width, which with {@link GamePage#fillWindow} follows the window. */
  public int width() {
    return width;
  }

  /** Returns the height. */
  public int height() {
    return height;
  }

  /** Returns the browser's own context, already scaled, with round line ends and joins. */
  public CanvasRenderingContext2D context() {
    return context;
  }

  /** Fills the whole canvas. */
  public void fill(String color) {
    rect(0, 0, width, height, color);
  }

  /** Fills a rectangle, given by its top left corner. */
  public void rect(double x, double y, double width, double height, String color) {
    context.setFillStyle(color);
    context.fillRect(x, y, width, height);
  }

  /** Fills a rectangle with round corners. */
  public void roundRect(
      double x, double y, double width, double height, double radius, String color) {
    double corner = Math.max(0, Math.min(radius, Math.min(width, height) / 2));
    context.beginPath();
    context.moveTo(x + corner, y);
    context.arcTo(x + width, y, x + width, y + height, corner);
    context.arcTo(x + width, y + height, x, y + height, corner);
    context.arcTo(x, y + height, x, y, corner);
    context.arcTo(x, y, x + width, y, corner);
    fillPath(color);
  }

  /** Fills a circle. */
  public void circle(double x, double y, double radius, String color) {
    traceCircle(x, y, radius);
    fillPath(color);
  }

  /** Outlines a circle. */
  public void ring(double x, double y, double radius, double lineWidth, String color) {
    traceCircle(x, y, radius);
    strokePath(lineWidth, color);
  }

  /** Draws a line. */
  public void line(double x1, double y1, double x2, double y2, double lineWidth, String color) {
    context.beginPath();
    context.moveTo(x1, y1);
    context.lineTo(x2, y2);
    strokePath(lineWidth, color);
  }

  /** Draws a line through points, given as x, y, x, y and so on. */
  public void polyline(double lineWidth, String color, double... points) {
    trace(points);
    strokePath(lineWidth, color);
  }

  /** Fills the shape inside points, given as x, y, x, y and so on. */
  public void polygon(String color, double... points) {
    trace(points);
    fillPath(color);
  }

  /** Writes a line of text, centred on a point. */
  public void text(String text, double x, double y, double size, String color) {
    text(text, x, y, size, color, Align.CENTER);
  }

  /** Writes a line of text, with its middle at the height {@code y}. */
  public void text(String text, double x, double y, double size, String color, Align align) {
    setFont(size);
    context.setTextAlign(align.css);
    context.setFillStyle(color);
    context.fillText(text, x, y);
  }

  /**
   * Writes a text of any length, such as a player's name, centred on a point. It is cut to about 16
   * letters and, outside {@link #at} and a {@link Camera}, moved so that it stays on the canvas.
   */
  public void label(String text, double x, double y, double size, String color) {
    String cut = fit(text, size, LABEL_WIDTH_EMS * size);
    if (transforms == 0) {
      double margin = (context.measureText(cut).getWidth() + size) / 2;
      x = Math.max(margin, Math.min(width - margin, x));
      y = Math.max(size, Math.min(height - size, y));
    }
    text(cut, x, y, size, color);
  }

  /** Returns a text, or as much of it with "…" as is no wider than {@code maxWidth}. */
  public String fit(String text, double size, double maxWidth) {
    setFont(size);
    String cut = text;
    int end = text.length();
    double measured = context.measureText(cut).getWidth();
    while (measured > maxWidth && end > 0) {
      end = Math.max(0, Math.min(end - 1, (int) (end * maxWidth / measured)));
      end -= end > 0 && Character.isLowSurrogate(text.charAt(end)) ? 1 : 0;
      cut = text.substring(0, end) + "…";
      measured = context.measureText(cut).getWidth();
    }
    return cut;
  }

  /** Draws an image into a rectangle, given by its top left corner. */
  public void image(Image image, double x, double y, double width, double height) {
    context.drawImage(
        image.element(),
        image.left(),
        image.top(),
        image.width(),
        image.height(),
        x,
        y,
        width,
        height);
  }

  /** Runs {@code drawing} with the origin moved to a point and turned clockwise. */
  public void at(double x, double y, double radians, Runnable drawing) {
    transformed(x, y, radians, 1, drawing);
  }

  /** Runs {@code drawing} with an opacity from 0 to 1. */
  public void faded(double opacity, Runnable drawing) {
    context.save();
    context.setGlobalAlpha(context.getGlobalAlpha() * Math.max(0, Math.min(1, opacity)));
    drawing.run();
    context.restore();
  }

  void transformed(double x, double y, double radians, double scale, Runnable drawing) {
    context.save();
    context.translate(x, y);
    context.rotate(radians);
    context.scale(scale, scale);
    transforms++;
    drawing.run();
    transforms--;
    context.restore();
  }

  private void setFont(double size) {
    // Whole numbers keep the printing of doubles, which is large, out of the module.
    context.setFont("600 " + (int) (size * 100) + "e-2px system-ui, sans-serif");
  }

  private void trace(double[] points) {
    context.beginPath();
    for (int at = 0; at < points.length; at += 2) {
      context.lineTo(points[at], points[at + 1]);
    }
  }

  private void traceCircle(double x, double y, double radius) {
    context.beginPath();
    // A shrinking animation easily overshoots, and a negative radius would stop the page.
    context.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
  }

  private void fillPath(String color) {
    context.setFillStyle(color);
    context.fill();
  }

  private void strokePath(double lineWidth, String color) {
    context.setLineWidth(lineWidth);
    context.setStrokeStyle(color);
    context.stroke();
  }
}
