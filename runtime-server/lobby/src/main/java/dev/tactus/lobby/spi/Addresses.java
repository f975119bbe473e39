package dev.tactus.lobby.spi;

import java.net.InetAddress;
import java.util.Arrays;
import java.util.HexFormat;

/** Groups clients for the limits that apply to one address. */
public final class Addresses {
  private static final int NETWORK_BYTES = 8;

  private Addresses() {}

  /** One subscriber has a whole IPv6 /64, so the rest of such an address tells nothing. */
  public static String networkOf(InetAddress address) {
    byte[] bytes = address.getAddress();
    return HexFormat.of().formatHex(Arrays.copyOf(bytes, Math.min(bytes.length, NETWORK_BYTES)));
  }
}
