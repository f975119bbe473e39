package dev.tactus.endtoend;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.HashSet;
import java.util.Set;

/** Ports for programs that must be told theirs before they start. */
public final class Ports {
  /** The system may offer a port again while the program that was given it has yet to listen. */
  private static final Set<Integer> GIVEN = new HashSet<>();

  private Ports() {}

  public static synchronized int unused() {
    try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return GIVEN.add(probe.getLocalPort()) ? probe.getLocalPort() : unused();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
