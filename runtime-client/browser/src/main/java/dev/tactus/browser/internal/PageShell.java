package dev.tactus.browser.internal;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/** How to join, the link to the server, and who hears of its state. {@code live.js} makes it. */
interface PageShell extends JSObject {
  @JSProperty
  String getAddress();

  /** The name of a {@code Seating.Kind}. */
  @JSProperty
  String getSeating();

  @JSProperty
  String getRoom();

  @JSProperty
  String getName();

  /** The label of a variant, or empty for the game's default options. */
  @JSProperty
  String getVariant();

  @JSProperty
  String getSecret();

  @JSProperty
  String getDevice();

  @JSProperty
  String getToken();

  @JSProperty
  boolean isWatch();

  void connect(String address);

  void send(Int8Array message);

  void disconnect();

  /**
   * Takes the names of a {@code ClientStatus.State} and, if it is closed, a {@code CloseReason}.
   */
  void changed(String state, String closeReason, String detail, String room);
}
