package dev.tactus.lobby;

import java.time.Duration;

/**
 * How much a node takes before it refuses. The limits for one address leave room for a school or a
 * mobile carrier behind it. An IPv6 client counts by its /64 network.
 */
public final class Limits {
  private int connections = 50_000;
  private int connectionsPerAddress = 10_000;
  private int rooms = 20_000;
  private int joinsPerAddressMinute = 20_000;
  private int newRoomsPerAddressMinute = 2_000;
  private Duration handshake = Duration.ofSeconds(10);
  private Duration slowTick = Duration.ofMillis(250);
  private Duration drain = Duration.ofSeconds(10);

  Limits() {}

  /** Sets how many connections the node holds. The default is 50,000. */
  public Limits connections(int most) {
    connections = positive("connections", most);
    return this;
  }

  /** Returns how many connections the node holds. */
  public int connections() {
    return connections;
  }

  /** Sets how many connections one address holds. The default is 10,000. */
  public Limits connectionsPerAddress(int most) {
    connectionsPerAddress = positive("connectionsPerAddress", most);
    return this;
  }

  /** Returns how many connections one address holds. */
  public int connectionsPerAddress() {
    return connectionsPerAddress;
  }

  /** Sets how many rooms the node runs. The default is 20,000. */
  public Limits rooms(int most) {
    rooms = positive("rooms", most);
    return this;
  }

  /** Returns how many rooms the node runs. */
  public int rooms() {
    return rooms;
  }

  /** Sets how often one address may join in a minute, or at once. The default is 20,000. */
  public Limits joinsPerAddressMinute(int most) {
    joinsPerAddressMinute = positive("joinsPerAddressMinute", most);
    return this;
  }

  /** Returns how often one address may join in a minute. */
  public int joinsPerAddressMinute() {
    return joinsPerAddressMinute;
  }

  /** Sets how many rooms one address may create in a minute, or at once. The default is 2,000. */
  public Limits newRoomsPerAddressMinute(int most) {
    newRoomsPerAddressMinute = positive("newRoomsPerAddressMinute", most);
    return this;
  }

  /** Returns how many rooms one address may create in a minute. */
  public int newRoomsPerAddressMinute() {
    return newRoomsPerAddressMinute;
  }

  /** Sets the time from connecting to entering a room, authentication included. Default: 10 s. */
  public Limits handshake(Duration longest) {
    positive("handshake", longest.toMillis());
    handshake = longest;
    return this;
  }

  /** Returns the time from connecting to entering a room. */
  public Duration handshake() {
    return handshake;
  }

  /** Sets how long a room may hold its thread before the log shows its stack. Default: 250 ms. */
  public Limits slowTick(Duration longest) {
    positive("slowTick", longest.toMillis());
    slowTick = longest;
    return this;
  }

  /** Returns how long a room may hold its thread before the log shows its stack. */
  public Duration slowTick() {
    return slowTick;
  }

  /** Sets how long a node that is stopping waits for its rooms to be saved. Default: 10 s. */
  public Limits drain(Duration longest) {
    positive("drain", longest.toMillis());
    drain = longest;
    return this;
  }

  /** Returns how long a node that is stopping waits for its rooms to be saved. */
  public Duration drain() {
    return drain;
  }

  private static <N extends Number> N positive(String limit, N value) {
    if (value.longValue() < 1) {
      throw new IllegalArgumentException("The limit " + limit + " must be positive, not " + value);
    }
    return value;
  }
}
