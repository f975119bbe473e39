package dev.tactus.browser.internal;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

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
}
