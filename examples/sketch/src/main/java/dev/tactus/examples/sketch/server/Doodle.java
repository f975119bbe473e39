package dev.tactus.examples.sketch.server;

import dev.tactus.examples.sketch.rules.Ink;
import dev.tactus.examples.sketch.rules.Pen;
import dev.tactus.examples.sketch.rules.Studio;
import java.util.ArrayList;
import java.util.List;

/** A picture of a word, described on a grid of 100 by 100. */
final class Doodle {
  private static final double SCALE = 3.4;
  private static final double PIECE_LENGTH = 6;

  final String word;

  /** Short pieces in paper coordinates, so that drawing them one by one looks like a hand. */
  final List<Pen.Line> lines = new ArrayList<>();

  Doodle(String word) {
    this.word = word;
  }

  /** Adds a stroke through points, given as x, y, x, y and so on. */
  Doodle path(Ink ink, double... points) {
    for (int at = 0; at + 3 < points.length; at += 2) {
      double dx = points[at + 2] - points[at];
      double dy = points[at + 3] - points[at + 1];
      int pieces = (int) Math.ceil(Math.sqrt(dx * dx + dy * dy) / PIECE_LENGTH);
      for (int piece = 0; piece < pieces; piece++) {
        lines.add(
            new Pen.Line(
                ink,
                onPaper(points[at] + dx * piece / pieces, Studio.WIDTH),
                onPaper(points[at + 1] + dy * piece / pieces, Studio.HEIGHT),
                onPaper(points[at] + dx * (piece + 1) / pieces, Studio.WIDTH),
                onPaper(points[at + 1] + dy * (piece + 1) / pieces, Studio.HEIGHT)));
      }
    }
    return this;
  }

  Doodle box(Ink ink, int left, int top, int right, int bottom) {
    return path(ink, left, top, right, top, right, bottom, left, bottom, left, top);
  }

  Doodle circle(Ink ink, int x, int y, int radius) {
    return arc(ink, x, y, radius, radius, 0, 360);
  }

  /** Adds part of an ellipse. Degrees run clockwise from the right. */
  Doodle arc(Ink ink, int x, int y, int radiusX, int radiusY, int fromDegrees, int toDegrees) {
    double sweep = Math.toRadians(toDegrees - fromDegrees);
    int pieces = 9 + (int) (Math.abs(sweep) * Math.max(radiusX, radiusY) / PIECE_LENGTH);
    double[] points = new double[2 * pieces + 2];
    for (int piece = 0; piece <= pieces; piece++) {
      double radians = Math.toRadians(fromDegrees) + sweep * piece / pieces;
      points[2 * piece] = x + radiusX * Math.cos(radians);
      points[2 * piece + 1] = y + radiusY * Math.sin(radians);
    }
    return path(ink, points);
  }

  /** Adds evenly spaced spokes around a point. */
  Doodle rays(Ink ink, int x, int y, int inner, int outer, int count) {
    for (int ray = 0; ray < count; ray++) {
      double dx = Math.cos(2 * Math.PI * ray / count);
      double dy = Math.sin(2 * Math.PI * ray / count);
      path(ink, x + inner * dx, y + inner * dy, x + outer * dx, y + outer * dy);
    }
    return this;
  }

  private static int onPaper(double coordinate, int paperSize) {
    return (int) Math.round(paperSize / 2.0 + (coordinate - 50) * SCALE);
  }
}
