package dev.tactus.store.bench;

import dev.tactus.core.internal.wire.Link;
import dev.tactus.core.internal.wire.Packet;
import dev.tactus.core.internal.wire.ServerMessage.Closed;
import dev.tactus.room.internal.Room;
import dev.tactus.room.internal.RoomHost;
import dev.tactus.room.internal.log.RoomWrite;
import dev.tactus.store.internal.StoredLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongConsumer;

/** All that surrounds a real room in virtual time: its clock, its store and its clients' links. */
public final class Bench implements RoomHost, Link {
  /** The log so far, without bare horizons. */
  public final List<RoomWrite> writes = new ArrayList<>();

  /** What the room sent to any client. */
  public final List<byte[]> sent = new ArrayList<>();

  private final Random random = new Random(1);
  private long nowNanos;
  private int unstored;
  private int horizon;

  public long nowNanos() {
    return nowNanos;
  }

  /** Lets one tick pass, and stores what it wrote. */
  public void tick(Room<?, ?> room) {
    nowNanos += 1_000_000_000L / room.spec().hosted().game().ticksPerSecond() + 1;
    room.advance(nowNanos);
    store(room);
  }

  public void store(Room<?, ?> room) {
    int count = unstored;
    unstored = 0;
    room.stored(count, nowNanos);
  }

  public StoredLog log() {
    return new StoredLog(List.copyOf(writes), horizon);
  }

  @Override
  public void write(RoomWrite write) {
    unstored++;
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
  public void execute(LongConsumer task) {
    task.accept(nowNanos);
  }

  @Override
  public void stopped(Closed why, Throwable cause) {}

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
