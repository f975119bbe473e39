package dev.tactus.lobby;

import io.netty.util.internal.PlatformDependent;
import java.time.Duration;

/**
 * How much a node takes before it refuses. The limits for one address leave room for a school or a
 * mobile carrier behind it. An IPv6 client counts by its /64 network.
 */
public final class Limits {
  private int memoryMib = halfOfTheHeapMib();
  private int memoryPerAddressMib;
  private int connections = 50_000;
  private int connectionsPerAddress = 10_000;
  private int rooms = 20_000;
  private int joinsPerAddressMinute = 20_000;
  private int newRoomsPerAddressMinute = 2_000;
  private Duration handshake = Duration.ofSeconds(10);
  private Duration slowTick = Duration.ofMillis(250);
  private Duration stuckTick = Duration.ofSeconds(30);
  private Duration drain = Duration.ofSeconds(10);

  Limits() {}

  /**
   * Sets how much memory clients may make the node hold, for their sockets, rooms, messages and
   * downloads together. The default is half of the heap, or of direct memory if that is less. Set
   * less if the heap has other work.
   */
  public Limits memoryMib(int most) {
    memoryMib = positive("memoryMib", most);
    return this;
  }

  /** Returns how much memory clients may make the node hold. */
  public int memoryMib() {
    return memoryMib;
  }

  /**
   * Sets how much of {@link #memoryMib()} one address may hold. By default it may hold as much as
   * it leaves free, which is half at most.
   */
  public Limits memoryPerAddressMib(int most) {
    memoryPerAddressMib = positive("memoryPerAddressMib", most);
    return this;
  }

  /** Returns how much memory one address may hold, or 0 if that follows what is free. */
  public int memoryPerAddressMib() {
    return memoryPerAddressMib;
  }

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

  /** Sets how long a room may hold its thread before the node fails. Default: 30 s. */
  public Limits stuckTick(Duration longest) {
    positive("stuckTick", longest.toMillis());
    stuckTick = longest;
    return this;
  }

  /** Returns how long a room may hold its thread before the node fails. */
  public Duration stuckTick() {
    return stuckTick;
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

  /** Sockets' buffers are in direct memory, which the JVM bounds apart from the heap. */
  private static int halfOfTheHeapMib() {
    long bytes = Math.min(Runtime.getRuntime().maxMemory(), PlatformDependent.maxDirectMemory());
    return (int) Math.max(1, Math.min(Integer.MAX_VALUE, bytes >> 21));
  }

  private static <N extends Number> N positive(String limit, N value) {
    if (value.longValue() < 1) {
      throw new IllegalArgumentException("The limit " + limit + " must be positive, not " + value);
    }
    return value;
  }
}
