package dev.tactus.endtoend.tours;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.driver.Page;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds what makes a page hard to use: axe-core's serious findings, small targets and overflow. */
final class Audit {
  private static final Path AXE = Path.of("../page-scripts/node_modules/axe-core/axe.min.js");
  private static final Path SCREENSHOTS = Path.of("target", "screenshots");

  private static final String SERIOUS =
      """
      axe.run({resultTypes: ['violations']}).then(({violations}) => violations
        .filter(found => ['serious', 'critical'].includes(found.impact))
        .flatMap(found => found.nodes.map(node => found.id + ': ' + node.html + node.failureSummary)))""";

  private static final String SMALL_OR_CUT_OFF =
      """
      [...document.querySelectorAll('a, button, input, select')]
        .filter(target => target.checkVisibility())
        .map(target => [target.outerHTML, target.getBoundingClientRect()])
        .filter(([, box]) => Math.min(box.width, box.height) < 43.9 || box.right > innerWidth)
        .map(([html, box]) => `${box.width} by ${box.height}, to ${box.right}: ${html}`)""";

  private Audit() {}

  /** Saves a screenshot under {@code name}, and fails if anything is found. */
  static void check(Page page, String name) {
    page.screenshot(screenshotFile(name));
    assertThat(findings(page)).as(name).isEmpty();
  }

  static Path screenshotFile(String name) {
    return SCREENSHOTS.resolve(name + ".png");
  }

  static List<Object> findings(Page page) {
    var found = new ArrayList<Object>(serious(page));
    found.addAll((List<?>) page.eval(SMALL_OR_CUT_OFF));
    if (page.eval("document.documentElement.scrollWidth > innerWidth").equals(true)) {
      found.add("The page scrolls sideways");
    }
    return found;
  }

  static List<?> serious(Page page) {
    if (page.eval("!window.axe").equals(true)) {
      try {
        page.driver().executeScript(Files.readString(AXE));
      } catch (IOException e) {
        throw new UncheckedIOException("Run npm ci in verification/page-scripts first", e);
      }
    }
    return (List<?>) page.eval(SERIOUS);
  }
}
