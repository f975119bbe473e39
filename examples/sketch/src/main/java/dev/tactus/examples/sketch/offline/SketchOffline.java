package dev.tactus.examples.sketch.offline;

import dev.tactus.examples.sketch.browser.SketchPage;
import dev.tactus.examples.sketch.server.SketchHost;
import dev.tactus.offline.OfflinePage;
import org.teavm.jso.JSBody;

/** Plays sketch against bots, inside the page. */
public final class SketchOffline {
  private SketchOffline() {}

  public static void main(String[] args) {
    OfflinePage.start(SketchPage.PAGE, SketchHost.hosted(text -> decompose(text)));
  }

  @JSBody(params = "text", script = "return text.normalize('NFKD');")
  private static native String decompose(String text);
}
