package dev.tactus.lobby.internal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tactus.core.spi.wire.Link;
import dev.tactus.core.spi.wire.Packet;
import dev.tactus.lobby.spi.Inbound;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Carries the links of many clients over one link between two nodes, so that a tick's frames for
 * all of them cross in one write. Both ends are alike, except that one opens the lanes.
 *
 * <p>The link's messages are pieces of one stream of records: a lane's number, an {@link Op}, a
 * length and that many bytes. Lanes take turns, so one client's large snapshot delays no other. Any
 * thread may send on a lane; all else happens on the trunk's loop.
 */
@SuppressWarnings("EnumOrdinal") // Ordinals are the format.
final class Trunk implements Inbound {
  /** Takes a lane that the other end has opened. */
  interface Acceptor {
    Inbound accept(Lane lane, byte[] opening);
  }

  private enum Op {
    OPEN,
    MESSAGE,
    /** How many of a lane's bytes have left the node that relays it. */
    TAKEN,
    CLOSE,
    BEAT
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Item(Op op, byte[] bytes) {}

  /** Why a trunk ends when a node stops in good order. */
  static final String CLOSED = "it was closed";

  private static final Op[] OPS = Op.values();
  private static final byte[] NOTHING = {};
  private static final int HEADER_BYTES = 9;
  private static final int MAX_ITEM_BYTES = 1 << 20;

  /** Beyond this, what waits stays with its lane, where it is charged to its client. */
  private static final int WINDOW_BYTES = 256 * 1024;

  private static final int BYTES_PER_REPORT = 2048;

  /** Beats are counted, not seconds, so that a node that was frozen does not blame the other. */
  private static final int BEATS_UNTIL_SILENT = 6;

  final RoomLoop loop;

  /** Completes on the loop, with the cause, when the trunk has ended. */
  final CompletableFuture<String> ended = new CompletableFuture<>();

  private final @Nullable Acceptor acceptor;
  private final Map<Integer, Lane> lanes = new ConcurrentHashMap<>();
  private final Lane control = new Lane(0);
  private final Queue<Lane> due = new ArrayDeque<>();
  private final ByteBuffer out = ByteBuffer.allocate(Link.MAX_MESSAGE_BYTES);
  private ByteBuffer in = ByteBuffer.allocate(Link.MAX_MESSAGE_BYTES);
  private @Nullable Link wire;
  private boolean flushing;
  private int lastLane;
  private int silentBeats;

  /** The end that opens lanes has no {@code acceptor}. */
  Trunk(RoomLoop loop, @Nullable Acceptor acceptor) {
    this.loop = loop;
    this.acceptor = acceptor;
  }

  /** Begins to send. Call it on the loop. */
  void start(Link connected) {
    wire = connected;
    if (ended.isDone()) {
      connected.close();
    }
    flush();
  }

  /** Opens a lane, whose events go to what {@code receiver} makes of it. Call it on the loop. */
  <T extends Inbound> T open(byte[] opening, Function<Lane, T> receiver) {
    var lane = new Lane(++lastLane);
    T inbound = receiver.apply(lane);
    lane.inbound = inbound;
    lanes.put(lane.number, lane);
    lane.add(Op.OPEN, opening);
    if (ended.isDone()) {
      lane.remove();
    }
    return inbound;
  }

  /** Asks for a sign of life, and ends the trunk if several have not come. Call it on the loop. */
  void beat() {
    if (++silentBeats > BEATS_UNTIL_SILENT) {
      end("it does not answer");
    } else {
      control.add(Op.BEAT, NOTHING);
    }
  }

  /** Sends what it can, and ends. Call it on the loop. */
  void end(String cause) {
    flush();
    if (ended.complete(cause)) {
      List.copyOf(lanes.values()).forEach(Lane::remove);
      if (wire != null) {
        wire.close();
      }
    }
  }

  @Override
  public void received(byte[] piece) {
    loop.execute(() -> read(piece));
  }

  @Override
  public void closed() {
    loop.execute(() -> end(CLOSED));
  }

  private void read(byte[] piece) {
    silentBeats = 0;
    if (in.remaining() < piece.length) {
      in = ByteBuffer.allocate(in.position() + piece.length).put(in.flip());
    }
    in.put(piece).flip();
    while (in.remaining() >= HEADER_BYTES && !ended.isDone()) {
      int number = in.mark().getInt();
      int op = in.get();
      int length = in.getInt();
      if (op < 0 || op >= OPS.length || length < 0 || length > MAX_ITEM_BYTES) {
        end("it made no sense");
      } else if (length > in.remaining()) {
        in.reset();
        break;
      } else {
        byte[] bytes = new byte[length];
        in.get(bytes);
        handle(number, OPS[op], bytes);
      }
    }
    in.compact();
  }

  private void handle(int number, Op op, byte[] bytes) {
    Lane lane = lanes.get(number);
    if (acceptor != null && op == Op.BEAT) {
      control.add(Op.BEAT, NOTHING);
    } else if (acceptor != null && op == Op.OPEN) {
      var opened = new Lane(number);
      lanes.put(number, opened);
      opened.inbound = acceptor.accept(opened, bytes);
    } else if (lane != null && op == Op.MESSAGE) {
      lane.receivedBytes += bytes.length;
      lane.inbound.received(bytes);
    } else if (lane != null && op == Op.TAKEN) {
      lane.takenBytes = ByteBuffer.wrap(bytes).getLong();
    } else if (lane != null && op == Op.CLOSE) {
      lane.remove();
    }
  }

  private void flush() {
    Link link = wire;
    if (link == null || ended.isDone()) {
      return;
    }
    long room = WINDOW_BYTES - link.unsentBytes();
    boolean more = true;
    while (more && room > 0) {
      Lane lane;
      Item item;
      synchronized (this) {
        lane = due.poll();
        item = lane == null ? null : lane.take();
        more = !due.isEmpty();
        flushing = more;
      }
      if (lane != null && item != null) {
        write(link, lane, item);
        room -= HEADER_BYTES + item.bytes.length;
      }
    }
    sendPiece(link);
    if (more) {
      // A link does not say when it has room again.
      var unused = loop.executor.schedule(() -> loop.execute(this::flush), 1, MILLISECONDS);
    }
  }

  private void write(Link link, Lane lane, Item item) {
    if (out.remaining() < HEADER_BYTES) {
      sendPiece(link);
    }
    out.putInt(lane.number).put((byte) item.op.ordinal()).putInt(item.bytes.length);
    for (int at = 0; at < item.bytes.length; ) {
      if (!out.hasRemaining()) {
        sendPiece(link);
      }
      int length = Math.min(out.remaining(), item.bytes.length - at);
      out.put(item.bytes, at, length);
      at += length;
    }
    if (item.op == Op.CLOSE) {
      lane.remove();
    }
  }

  private void sendPiece(Link link) {
    if (out.position() > 0) {
      link.send(new Packet(Arrays.copyOf(out.array(), out.position())));
      out.clear();
    }
  }

  /** One client's link. */
  final class Lane implements Link {
    private final int number;
    private final Queue<Item> items = new ArrayDeque<>(2);
    private Inbound inbound = Handshakes.DEAF;
    private boolean closing;
    private long queuedBytes;
    private long sentBytes;
    private long receivedBytes;
    private long reportedBytes;
    private volatile long takenBytes;

    private Lane(int number) {
      this.number = number;
    }

    @Override
    public void send(Packet packet) {
      add(Op.MESSAGE, packet.bytes());
    }

    /** Counts what the other node still holds too, so that a room sees a slow reader as its own. */
    @Override
    public long unsentBytes() {
      synchronized (Trunk.this) {
        return sentBytes - takenBytes;
      }
    }

    /** Returns about the memory of what has yet to cross the trunk. */
    long queuedBytes() {
      synchronized (Trunk.this) {
        return queuedBytes;
      }
    }

    /** Says how much of what was received is still on this node. Call it on the loop. */
    void holds(long bytes) {
      long taken = receivedBytes - bytes;
      if (Math.abs(taken - reportedBytes) >= BYTES_PER_REPORT) {
        reportedBytes = taken;
        add(Op.TAKEN, ByteBuffer.allocate(Long.BYTES).putLong(taken).array());
      }
    }

    @Override
    public void close() {
      add(Op.CLOSE, NOTHING);
    }

    private void add(Op op, byte[] bytes) {
      synchronized (Trunk.this) {
        if (closing) {
          return;
        }
        closing = op == Op.CLOSE;
        sentBytes += op == Op.MESSAGE ? bytes.length : 0;
        queuedBytes += bytes.length + ClientLink.BYTES_PER_MESSAGE;
        items.add(new Item(op, bytes));
        if (items.size() == 1) {
          due.add(this);
        }
        if (flushing) {
          return;
        }
        flushing = true;
      }
      loop.beforeSends(Trunk.this::flush);
    }

    private @Nullable Item take() {
      Item item = items.poll();
      queuedBytes -= item == null ? 0 : item.bytes.length + ClientLink.BYTES_PER_MESSAGE;
      if (!items.isEmpty()) {
        due.add(this);
      }
      return item;
    }

    private void remove() {
      synchronized (Trunk.this) {
        closing = true;
        items.clear();
      }
      if (lanes.remove(number, this)) {
        inbound.closed();
      }
    }
  }
}
