package dev.tactus.examples.sketch.server;

import dev.tactus.examples.sketch.rules.Ink;
import dev.tactus.examples.sketch.rules.Pen;
import java.util.ArrayList;
import java.util.List;

/** A drawing reduced to a few dots in a unit square, so that its size and place do not matter. */
final class Outline {
  private static final int DOTS = 60;

  // Small, because many people draw everything in black.
  private static final double OTHER_INK_PENALTY = 0.02;

  private record Dot(Ink ink, double x, double y) {}

  private final List<Dot> dots = new ArrayList<>();

  Outline(List<Pen.Line> lines) {
    List<Dot> spread = spreadAlong(lines);
    double left = Double.MAX_VALUE;
    double top = Double.MAX_VALUE;
    double right = 0;
    double bottom = 0;
    for (Dot dot : spread) {
      left = Math.min(left, dot.x);
      top = Math.min(top, dot.y);
      right = Math.max(right, dot.x);
      bottom = Math.max(bottom, dot.y);
    }
    double size = Math.max(1, Math.max(right - left, bottom - top));
    for (Dot dot : spread) {
      dots.add(
          new Dot(
              dot.ink, (dot.x - (left + right) / 2) / size, (dot.y - (top + bottom) / 2) / size));
    }
  }

  boolean isBlank() {
    return dots.isEmpty();
  }

  /** Returns 0 for the same picture, and more the further each one's dots are from the other's. */
  double differenceFrom(Outline other) {
    return meanGapTo(other) + other.meanGapTo(this);
  }

  private double meanGapTo(Outline other) {
    double sum = 0;
    for (Dot dot : dots) {
      double nearest = Double.MAX_VALUE;
      for (Dot candidate : other.dots) {
        double penalty = dot.ink == candidate.ink ? 0 : OTHER_INK_PENALTY;
        nearest = Math.min(nearest, length(dot.x - candidate.x, dot.y - candidate.y) + penalty);
      }
      sum += nearest;
    }
    return sum / dots.size();
  }

  private static List<Dot> spreadAlong(List<Pen.Line> lines) {
    double total = 0;
    for (Pen.Line line : lines) {
      total += inkedLength(line);
    }
    List<Dot> dots = new ArrayList<>();
    double ahead = 0;
    for (Pen.Line line : lines) {
      double length = inkedLength(line);
      for (; ahead < length; ahead += total / DOTS) {
        double x = line.x1() + (line.x2() - line.x1()) * ahead / length;
        double y = line.y1() + (line.y2() - line.y1()) * ahead / length;
        dots.add(new Dot(line.ink(), x, y));
      }
      ahead -= length;
    }
    return dots;
  }

  private static double inkedLength(Pen.Line line) {
    return line.ink() == Ink.WHITE ? 0 : length(line.x2() - line.x1(), line.y2() - line.y1());
  }

  private static double length(double dx, double dy) {
    return Math.sqrt(dx * dx + dy * dy);
  }
}
