package dev.tactus.browser;

/**
 * Shows a part of a world that is larger than the canvas, and never looks past its edges. Keep it
 * in a field of the view. It begins at the world's middle, with a zoom of 1.
 */
public final class Camera {
  private static final double MOST_ZOOM = 8;

  private final double worldWidth;
  private final double worldHeight;
  private double middleX;
  private double middleY;
  private double zoom = 1;
  private double canvasWidth;
  private double canvasHeight;

  /** Looks at a world that reaches from 0, 0 to this width and height. */
  public Camera(double worldWidth, double worldHeight) {
    if (!(worldWidth > 0 && worldHeight > 0)) {
      throw new IllegalArgumentException("A camera's world needs a positive size");
    }
    this.worldWidth = worldWidth;
    this.worldHeight = worldHeight;
    lookAt(worldWidth / 2, worldHeight / 2);
  }

  /** Runs {@code drawing}, which draws in the world's units. */
  public void draw(Canvas canvas, Runnable drawing) {
    canvasWidth = canvas.width();
    canvasHeight = canvas.height();
    stayInWorld();
    canvas.transformed(canvasX(0), canvasY(0), 0, zoom, drawing);
  }

  /** Puts a point of the world in the canvas's middle, or as near as the world's edges allow. */
  public void lookAt(double worldX, double worldY) {
    middleX = worldX;
    middleY = worldY;
    stayInWorld();
  }

  /** Moves the picture by this much of the canvas, as a drag does. */
  public void drag(double dx, double dy) {
    lookAt(middleX - dx / zoom, middleY - dy / zoom);
  }

  /**
   * Multiplies the zoom, and keeps what is at a point of the canvas there. The zoom stays between
   * showing the whole world and 8.
   */
  public void zoomAt(double canvasX, double canvasY, double factor) {
    double heldX = worldX(canvasX);
    double heldY = worldY(canvasY);
    double whole = Math.min(canvasWidth / worldWidth, canvasHeight / worldHeight);
    zoom = Math.min(MOST_ZOOM, Math.max(Math.min(1, whole), zoom * factor));
    drag(canvasX - canvasX(heldX), canvasY - canvasY(heldY));
  }

  /** Returns how many of the canvas's units one of the world's takes. */
  public double zoom() {
    return zoom;
  }

  /** Returns where in the world a place on the canvas, such as {@link Pointer#x}, lies. */
  public double worldX(double canvasX) {
    return middleX + (canvasX - canvasWidth / 2) / zoom;
  }

  /** As {@link #worldX}, downwards. */
  public double worldY(double canvasY) {
    return middleY + (canvasY - canvasHeight / 2) / zoom;
  }

  /** Returns where on the canvas a place in the world shows. */
  public double canvasX(double worldX) {
    return canvasWidth / 2 + (worldX - middleX) * zoom;
  }

  /** As {@link #canvasX}, downwards. */
  public double canvasY(double worldY) {
    return canvasHeight / 2 + (worldY - middleY) * zoom;
  }

  /** Returns whether something this near a point of the world may show, and so needs drawing. */
  public boolean sees(double worldX, double worldY, double radius) {
    return Math.abs(worldX - middleX) <= canvasWidth / 2 / zoom + radius
        && Math.abs(worldY - middleY) <= canvasHeight / 2 / zoom + radius;
  }

  private void stayInWorld() {
    middleX = within(middleX, canvasWidth / zoom, worldWidth);
    middleY = within(middleY, canvasHeight / zoom, worldHeight);
  }

  private static double within(double middle, double seen, double world) {
    return seen >= world ? world / 2 : Math.max(seen / 2, Math.min(world - seen / 2, middle));
  }
}
