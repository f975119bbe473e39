package dev.tactus.http;

/** Bounds on sockets and their traffic. Every value must be positive. */
public final class NetworkLimits {
  private int sockets = 60_000;
  private int socketsPerAddress = 12_000;
  private int requestSeconds = 10;
  private int responseSeconds = 120;
  private int silenceSeconds = 20;
  private int messagesPerSecond = 500;

  NetworkLimits() {}

  /** Returns how many sockets may be open, players' and page loads' together. */
  public int sockets() {
    return sockets;
  }

  /** Sets {@link #sockets()}. */
  public NetworkLimits sockets(int limit) {
    sockets = positive("sockets", limit);
    return this;
  }

  /** Returns how many sockets one address may hold. Loopback and trusted proxies are exempt. */
  public int socketsPerAddress() {
    return socketsPerAddress;
  }

  /** Sets {@link #socketsPerAddress()}. */
  public NetworkLimits socketsPerAddress(int limit) {
    socketsPerAddress = positive("socketsPerAddress", limit);
    return this;
  }

  /** Returns how long a new or idle socket has to deliver a whole request, TLS included. */
  public int requestSeconds() {
    return requestSeconds;
  }

  /** Sets {@link #requestSeconds()}. */
  public NetworkLimits requestSeconds(int limit) {
    requestSeconds = positive("requestSeconds", limit);
    return this;
  }

  /** Returns how long a client has to read a whole response. */
  public int responseSeconds() {
    return responseSeconds;
  }

  /** Sets {@link #responseSeconds()}. */
  public NetworkLimits responseSeconds(int limit) {
    responseSeconds = positive("responseSeconds", limit);
    return this;
  }

  /**
   * Returns how long a client may go without sending anything or answering a ping. Browsers answer
   * pings even for a tab whose scripts they have slowed down.
   */
  public int silenceSeconds() {
    return silenceSeconds;
  }

  /** Sets {@link #silenceSeconds()}. */
  public NetworkLimits silenceSeconds(int limit) {
    silenceSeconds = positive("silenceSeconds", limit);
    return this;
  }

  /**
   * Returns how many messages a client may send each second. Ten seconds' worth may come at once,
   * and each 512 bytes count as one more message.
   */
  public int messagesPerSecond() {
    return messagesPerSecond;
  }

  /** Sets {@link #messagesPerSecond()}. */
  public NetworkLimits messagesPerSecond(int limit) {
    messagesPerSecond = positive("messagesPerSecond", limit);
    return this;
  }

  private static int positive(String name, int limit) {
    if (limit <= 0) {
      throw new IllegalArgumentException("The limit " + name + " must be positive, not " + limit);
    }
    return limit;
  }
}
