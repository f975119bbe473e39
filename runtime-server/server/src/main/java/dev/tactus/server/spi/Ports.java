package dev.tactus.server.spi;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;

/** Says why a port cannot be had. */
public final class Ports {
  private Ports() {}

  /** Fails as a server would if the port cannot be had. */
  public static void checkFree(String host, int port) {
    try (var probe = new ServerSocket()) {
      probe.bind(new InetSocketAddress(host, port));
    } catch (IOException e) {
      throw cannotListen(host, port, e);
    }
  }

  public static UncheckedIOException cannotListen(String host, int port, Throwable cause) {
    // The native transport puts the system call and its error number first.
    String reason = String.valueOf(cause.getMessage()).replaceFirst(".*: ", "");
    return new UncheckedIOException(
        "Cannot listen on " + host + " port " + port + ": " + reason + ".", new IOException(cause));
  }
}
