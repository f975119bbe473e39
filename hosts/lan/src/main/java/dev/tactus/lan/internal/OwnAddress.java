package dev.tactus.lan.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramSocket;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds this machine's address on the local network. */
public final class OwnAddress {
  private static final InetSocketAddress MDNS = new InetSocketAddress("224.0.0.251", 5353);

  private OwnAddress() {}

  public static InetAddress find() {
    try {
      List<InetAddress> candidates = candidates();
      if (candidates.size() == 1) {
        return candidates.get(0);
      }
      InetAddress routed = routed();
      if (candidates.contains(routed)) {
        return routed;
      }
      throw new IllegalStateException(
          (candidates.isEmpty()
                  ? "This machine is on no private IPv4 network."
                  : "This machine is on several networks: " + candidates + ".")
              + " Give Lan.open the address to use.");
    } catch (IOException failure) {
      throw new UncheckedIOException("Cannot list this machine's networks", failure);
    }
  }

  /** Never a public address: a game is not put on the internet unasked. */
  private static List<InetAddress> candidates() throws IOException {
    List<InetAddress> found = new ArrayList<>();
    for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
      if (card.isUp() && card.supportsMulticast() && !card.isPointToPoint()) {
        card.inetAddresses()
            .filter(it -> it instanceof Inet4Address)
            .filter(it -> it.isSiteLocalAddress() || it.isLinkLocalAddress())
            .forEach(found::add);
      }
    }
    return found;
  }

  /** Asks the routing table, which tells a real card from a container's bridge. Sends nothing. */
  private static InetAddress routed() {
    try (var probe = new DatagramSocket()) {
      probe.connect(MDNS);
      return probe.getLocalAddress();
    } catch (IOException noRoute) {
      return InetAddress.getLoopbackAddress();
    }
  }
}
