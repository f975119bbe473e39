package dev.tactus.store.spi;

import dev.tactus.room.spi.log.RoomWrite;
import dev.tactus.store.RoomName;
import dev.tactus.store.StoredRoom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A node's side of a store that several share. A node has one lease for all its rooms. A lease only
 * decides when a room may be taken; what keeps a former owner from writing is the epoch, checked
 * with each append, as is the end that the log should have.
 *
 * <p>Each abstract method is one atomic step on the server, and is safe to repeat.
 */
public abstract class ClusterBackend implements Backend, CopySource {
  /** Five renewals long, and short enough to leave clients half of five seconds to come back. */
  protected static final int LEASE_MILLIS = 2500;

  private static final byte[] NOTHING = {};

  /** The server's answer to a claim. */
  protected sealed interface Answer {}

  /** The claim failed. */
  protected record Denied(Claim claim) implements Answer {
    public Denied {}
  }

  /** The room is this node's. {@code tail} begins at its last snapshot. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  protected record Owned(
      long roomId, long epoch, byte[] endMark, LogPages tail, @Nullable Rest rest)
      implements Answer {
    public Owned {}
  }

  /** A batch, with the {@link Records#endMark} that its log has before it and after it. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Append(Batch batch, byte[] expectedEnd, byte[] end) {}

  /** Why the server stored nothing of a batch. */
  protected sealed interface Rejection {}

  /** The room has another owner or epoch, or is gone. */
  protected record NotOwned() implements Rejection {
    public NotOwned {}
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  protected record EndsElsewhere(byte[] endMark) implements Rejection {
    public EndsElsewhere {}
  }

  /** What the server holds of this room cannot take the batch. */
  protected record Unwritable(String cause) implements Rejection {
    public Unwritable {}
  }

  private static final class Held {
    final RoomName name;
    final String address;
    byte[] end;

    Held(RoomName name, String address, byte[] end) {
      this.name = name;
      this.address = address;
      this.end = end;
    }
  }

  protected final String node = UUID.randomUUID().toString();
  private final Map<Long, Held> held = new HashMap<>();
  private long highestNumber;
  private long renewalNumber;
  private long checkedRenewal;
  private long checkedConnections;

  /** Takes a room, with an epoch and perhaps an id above {@code highestNumber} and the clock. */
  protected abstract Answer take(RoomName name, boolean create, String address, long highestNumber);

  /** Stores each batch that it has not stored under this number, or says why not, by room. */
  protected abstract Map<Long, Rejection> append(long number, List<Append> appends);

  /**
   * Makes a claim again that the server has lost, unless the room was claimed or closed since.
   *
   * @return the end mark of its log
   */
  protected abstract Optional<byte[]> retake(
      long roomId, long epoch, RoomName name, String address);

  /** Renews the lease, and returns the number of the renewal before, or -1 if it had lapsed. */
  protected abstract long renewLease(long number);

  /** Returns how many connections the writing thread has made. */
  protected abstract long connections();

  /**
   * For a copy: makes an empty room that nobody has, with this id, name and time of creation. If it
   * is there and has closed since, it gets this time of closing.
   */
  public abstract void adopt(StoredRoom room);

  @Override
  public final Claim claim(RoomName name, boolean create, String address, Grantor grantor) {
    Answer answer = take(name, create, address, highestNumber);
    if (!(answer instanceof Owned room)) {
      return ((Denied) answer).claim();
    }
    highestNumber = room.epoch();
    held.put(room.roomId(), new Held(name, address, room.endMark()));
    try {
      return grantor.grant(room.roomId(), room.epoch(), room.tail(), room.rest());
    } catch (DamagedRecord damage) {
      commit(1, List.of(Batch.release(room.roomId(), room.epoch())));
      throw damage;
    }
  }

  @Override
  public final Map<Long, Setback> commit(long number, List<Batch> batches) {
    List<Append> appends = batches.stream().map(this::withEnds).toList();
    Map<Long, Rejection> rejections = append(number, appends);
    var realEnds = new HashMap<Long, byte[]>();
    var setbacks = new HashMap<Long, Setback>();
    for (Batch batch : rejections.isEmpty() ? List.<Batch>of() : batches) {
      Rejection rejection = rejections.get(batch.roomId());
      if (rejection != null) {
        Optional<byte[]> end = realEnd(batch, rejection);
        end.ifPresent(mark -> realEnds.put(batch.roomId(), mark));
        setbacks.put(batch.roomId(), setbackOf(batch.roomId(), rejection, end));
      }
    }
    // Last, so that a repeat of this commit expects the same ends.
    for (Append append : appends) {
      Long roomId = append.batch().roomId();
      Setback setback = setbacks.get(roomId);
      Held room = held.get(roomId);
      if (setback == null
          ? append.batch().then() != Batch.Then.HOLD
          : setback instanceof Setback.Lost) {
        held.remove(roomId);
      } else if (room != null) {
        room.end = realEnds.getOrDefault(roomId, append.end());
      }
    }
    return setbacks;
  }

  private Append withEnds(Batch batch) {
    // A commit that seemed to fail may come again after its rooms were released.
    Held room = held.get(batch.roomId());
    byte[] expected = room == null ? NOTHING : room.end;
    List<RoomWrite> writes = batch.writes();
    return new Append(
        batch,
        expected,
        writes.isEmpty()
            ? expected
            : Records.endMark(batch.roomId(), writes.get(writes.size() - 1)));
  }

  private Optional<byte[]> realEnd(Batch batch, Rejection rejection) {
    Held room = held.get(batch.roomId());
    if (rejection instanceof EndsElsewhere elsewhere) {
      return Optional.of(elsewhere.endMark());
    }
    return room != null && rejection instanceof NotOwned
        ? retake(batch.roomId(), batch.epoch(), room.name, room.address)
        : Optional.empty();
  }

  private static Setback setbackOf(long roomId, Rejection rejection, Optional<byte[]> end) {
    if (end.isEmpty()) {
      return new Setback.Lost(
          rejection instanceof Unwritable room ? room.cause() : "another node has claimed it");
    }
    OptionalLong next = Records.after(roomId, end.get());
    return next.isPresent()
        ? new Setback.Shortened(next.getAsLong())
        : new Setback.Lost("the end of its log is damaged");
  }

  @Override
  public final boolean renew() {
    // After a lapse another node may have claimed rooms, and a new connection may have reached a
    // server that lacks the last writes.
    boolean unbroken =
        renewLease(++renewalNumber) == checkedRenewal && connections() == checkedConnections;
    checkedRenewal = renewalNumber;
    checkedConnections = connections();
    return !unbroken;
  }
}
