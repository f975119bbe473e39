package dev.tactus.http.spi;

import io.netty.util.NetUtil;
import java.math.BigInteger;
import java.net.InetAddress;

/** A range of IP addresses that share a prefix. */
public record Subnet(BigInteger prefix, int prefixBits, int addressBits) {
  /** Reads an address, or a range in CIDR notation. It never asks DNS. */
  public static Subnet parse(String text) {
    String[] parts = text.split("/", 2);
    byte[] address = NetUtil.createByteArrayFromIpAddressString(parts[0]);
    if (address != null && (parts.length == 1 || parts[1].matches("[0-9]{1,3}"))) {
      int bits = parts.length == 1 ? address.length * 8 : Integer.parseInt(parts[1]);
      if (bits <= address.length * 8) {
        return around(address, bits);
      }
    }
    throw new IllegalArgumentException(
        "A proxy is an IP address or a range such as 10.0.0.0/8, not " + text);
  }

  /** Returns the addresses of one subscriber, who has a whole /64 under IPv6. */
  public static Subnet ofSubscriber(InetAddress address) {
    byte[] bytes = address.getAddress();
    return around(bytes, Math.min(64, bytes.length * 8));
  }

  private static Subnet around(byte[] address, int prefixBits) {
    int addressBits = address.length * 8;
    BigInteger prefix = new BigInteger(1, address).shiftRight(addressBits - prefixBits);
    return new Subnet(prefix, prefixBits, addressBits);
  }

  boolean contains(InetAddress address) {
    byte[] bytes = address.getAddress();
    return bytes.length * 8 == addressBits && equals(around(bytes, prefixBits));
  }
}
