package dev.tactus.browser.internal;

import org.teavm.jso.JSBody;

/** Hands a game to the page's scripts. */
public final class PageModule {
  private PageModule() {}

  public static void register(PageSettings<?, ?> page) {
    announce(page.title);
  }

  @JSBody(params = "title", script = "document.title = title;")
  private static native void announce(String title);
}
