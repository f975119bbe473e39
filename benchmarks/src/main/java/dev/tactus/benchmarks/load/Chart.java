package dev.tactus.benchmarks.load;

import java.util.List;
import java.util.Locale;

/** Draws figures as pairs of bars, each pair on its own scale. */
final class Chart {
  private static final int BAR_LEFT = 200;
  private static final int LONGEST_BAR = 380;

  private final StringBuilder shapes = new StringBuilder();
  private int y;

  private Chart() {}

  static String svg(List<Figure> figures) {
    var chart = new Chart();
    String measure = "";
    for (Figure figure : figures) {
      if (!figure.measure().equals(measure)) {
        measure = figure.measure();
        chart.y += 30;
        chart.add("<text x='12' y='%d' font-weight='bold'>%s</text>", chart.y, measure);
        chart.y += 10;
      }
      double longest = Math.max(figure.tactus(), figure.peer());
      chart.add("<text x='24' y='%d'>%s</text>", chart.y + 20, figure.workload());
      chart.bar("Tactus", figure.tactus(), longest, "#0f766e");
      chart.bar(figure.peerName(), figure.peer(), longest, "#a8a29e");
      chart.y += 8;
    }
    return "<svg xmlns='http://www.w3.org/2000/svg' width='760' height='"
        + (chart.y + 10)
        + "' font-family='sans-serif' font-size='13'>\n"
        + "<rect width='100%' height='100%' fill='white'/>\n"
        + chart.shapes
        + "</svg>\n";
  }

  private void bar(String name, double value, double longest, String colour) {
    double width = Math.max(1, LONGEST_BAR * value / longest);
    add("<rect x='%d' y='%d' width='%.0f' height='14' fill='%s'/>", BAR_LEFT, y, width, colour);
    String label = String.format(Locale.ROOT, value < 100 ? "%.1f" : "%,.0f", value);
    add("<text x='%.0f' y='%d'>%s %s</text>", BAR_LEFT + width + 6, y + 12, label, name);
    y += 16;
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be this module's only use of it.
  private void add(String shape, Object... values) {
    shapes.append(String.format(Locale.ROOT, shape, values)).append('\n');
  }
}
