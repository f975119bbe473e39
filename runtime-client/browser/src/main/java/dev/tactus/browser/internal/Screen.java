package dev.tactus.browser.internal;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLImageElement;

/** Where a session shows itself. {@code frame.js} makes it. */
interface Screen extends JSObject {
  @JSProperty
  CanvasRenderingContext2D getContext();

  /** The card over the canvas, for the waiting room and the result. */
  @JSProperty
  ItemList getCard();

  @JSProperty
  ItemList getPanel();

  /** The view that the page's script brought, or null to use the module's own. */
  @JSProperty
  ScriptView.@Nullable Bridge getView();

  void toast(String text);

  /** Returns one of the page's images, loaded. */
  HTMLImageElement image(String file);

  /** Plays one of the page's sounds. */
  void play(String sound, double volume);

  /** Repeats one of the page's sounds in place of the last, or none if it is empty. */
  void loop(String sound);
}
