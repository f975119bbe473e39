package dev.tactus.browser.internal;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/** How to join, the link to the server, and who hears of its state. {@code client.js} makes it. */
interface ClientShell extends JSObject {
  @JSProperty
  String getAddress();

  /** The name of a {@code Seating.Kind}. */
  @JSProperty
  String getSeating();

  @JSProperty
  String getRoom();

  @JSProperty
  String getName();

  /** The room's options, or null for those of the variant. */
  @JSProperty
  byte @Nullable [] getOptions();

  /** The label of a variant, or empty for the game's default options. */
  @JSProperty
  String getVariant();

  @JSProperty
  String getSecret();

  @JSProperty
  String getDevice();

  @JSProperty
  boolean isSpectator();

  void connect(String address);

  void send(Int8Array message);

  void disconnect();

  /** The name of a {@code DatagramUse}. */
  @JSProperty
  String getDatagramUse();

  void openDatagrams(String ticket, Int8Array certificateHash);

  void sendDatagram(Int8Array datagram);

  void closeDatagrams();

  /** The client's status has changed. */
  void changed();

  /** Has {@code advance} called as soon as the module's call has ended. */
  void wake();
}
