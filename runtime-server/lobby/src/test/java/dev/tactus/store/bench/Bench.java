package dev.tactus.store.bench;

import dev.tactus.core.spi.wire.Link;
import dev.tactus.core.spi.wire.Packet;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.room.spi.Account;
import dev.tactus.room.spi.Connection;
import dev.tactus.room.spi.Entrant;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.room.spi.RoomHost;
import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.spi.StoredLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** All that surrounds a real room in virtual time: its clock, its store and its clients' links. */
public final class Bench implements RoomHost, Link {
  /** The log so far, without bare horizons. */
  public final List<RoomWrite> writes = new ArrayList<>();

  /** What the room sent to any client. */
  public final List<byte[]> sent = new ArrayList<>();

  /** What stopped the room, if anything thrown did. */
  public Throwable failure;

  private final Random random = new Random(1);
  private long nowNanos;
  private RoomWrite unstored;
  private int horizon;

  @Override
  public long nowNanos() {
    return nowNanos;
  }

  /** Lets one tick pass, and stores what it wrote. */
  public void tick(RoomDriver<?, ?> room) {
    nowNanos += 1_000_000_000L / room.spec().hosted().game().ticksPerSecond() + 1;
    room.advance();
    store(room);
  }

  public void store(RoomDriver<?, ?> room) {
    RoomWrite last = unstored;
    unstored = null;
    if (last != null) {
      room.stored(last);
    }
  }

  public Connection join(RoomDriver<?, ?> room, String name, String credential, String user) {
    return room.join(this, Account.UNLIMITED, new Entrant(name, credential, user, false, false));
  }

  public StoredLog log() {
    return new StoredLog(List.copyOf(writes), horizon);
  }

  @Override
  public void write(RoomWrite write) {
    unstored = write;
    horizon = write.horizon();
    if (write.kind() != RoomWrite.Kind.HORIZON) {
      writes.add(write);
    }
  }

  @Override
  public Random random() {
    return random;
  }

  @Override
  public void execute(Runnable task) {
    task.run();
  }

  @Override
  public void stopped(Closed why, Throwable cause) {
    failure = cause;
  }

  @Override
  public void problem(String what, Throwable cause) {
    throw new AssertionError(what, cause);
  }

  @Override
  public void send(Packet packet) {
    sent.add(packet.bytes());
  }

  @Override
  public long unsentBytes() {
    return 0;
  }

  @Override
  public void close() {}
}
