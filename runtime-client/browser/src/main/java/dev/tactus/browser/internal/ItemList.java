package dev.tactus.browser.internal;

import org.teavm.jso.JSObject;

/** The class of that name in {@code items.js}. */
interface ItemList extends JSObject {
  void begin();

  void add(String kind, String id, String label, String value, String color, String note);

  void end();
}
