package dev.tactus.room.internal;

import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.wire.Packet;
import dev.tactus.core.spi.wire.Parts;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.core.spi.wire.ServerMessage.Attendance;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.engine.spi.Header;
import dev.tactus.room.spi.Connection;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.room.spi.SealedTick;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Works out what each client is sent: a snapshot, and then the frames that follow it. */
final class Audience {
  /** A state is encoded for joiners at most once in as many ticks as it has of these. */
  private static final int BYTES_PER_TICK = 512 * 1024;

  private static final int SECONDS_BETWEEN_SNAPSHOTS = 2;

  /** This many spectators get their frames in bunches, which a transport sends as one. */
  private static final int CROWD = 32;

  private static final int BUNCHES_PER_SECOND = 10;

  private final RoomSpec<?, ?> spec;
  private final long roomId;
  private final int ticksPerSecond;
  private final Set<Visitor> arriving = new LinkedHashSet<>();
  private final Recipients players = new Recipients();
  private final Recipients spectators = new Recipients();
  private List<Packet> heldForSpectators = new ArrayList<>(0);
  private int nextBunchTick;
  private int sentTick;
  private int nextEncodingTick;

  Audience(RoomSpec<?, ?> spec, long roomId, int tick) {
    this.spec = spec;
    this.roomId = roomId;
    ticksPerSecond = spec.hosted().game().ticksPerSecond();
    sentTick = tick;
  }

  /** Has a snapshot sent to {@code visitor}, and returns false if one is on its way already. */
  boolean expect(Visitor visitor) {
    return arriving.add(visitor);
  }

  void forget(Visitor visitor) {
    arriving.remove(visitor);
    groupOf(visitor).remove(visitor.connection);
  }

  /** Returns the first tick after which someone may get a snapshot, which may have passed. */
  int nextWelcomeTick() {
    int next = Header.NEVER;
    if (!arriving.isEmpty()) {
      for (Visitor visitor : arriving) {
        next = Math.min(next, visitor.nextSnapshotTick);
      }
    }
    return Math.max(next, nextEncodingTick);
  }

  /**
   * Returns who may get the state of the last frame.
   *
   * @param clockHeld if so, only spectators: a player's state must show that player as present
   */
  List<Visitor> arrivals(boolean clockHeld) {
    if (arriving.isEmpty() || (!clockHeld && nextEncodingTick > sentTick)) {
      return List.of();
    }
    List<Visitor> due = new ArrayList<>(arriving);
    due.removeIf(each -> each.nextSnapshotTick > sentTick || (clockHeld && each.seat != null));
    return due;
  }

  /** Gives {@code out} what is to be said of {@code tick}. Its frame is encoded once for all. */
  void tell(SealedTick<?> tick, SeatChanges seats, Consumer<Outgoing> out) {
    // A client has its messages by the time that it sees the tick, but forgets them at a rematch.
    boolean restarts = !seats.messages.isEmpty() && tick.restarts();
    reply(seats.outcomes, out);
    reply(restarts ? List.of() : seats.messages, out);
    if (seats.attendance != null) {
      List<Packet> packets = Parts.packets(seats.attendance.toBytes());
      out.accept(new Outgoing.Send(players.list(), packets));
      heldForSpectators.addAll(packets);
    }
    if (tick.isSent()) {
      var frame = new ByteWriter();
      FrameCodec.writeAfter(frame, tick.encodedFrame(), sentTick);
      sentTick = tick.tick();
      List<Packet> packets = Parts.packets(frame.toByteArray());
      out.accept(new Outgoing.Send(players.list(), packets));
      heldForSpectators.addAll(packets);
    }
    reply(restarts ? seats.messages : List.of(), out);
    if (spectators.size() < CROWD
        || sentTick >= nextBunchTick
        || tick.nextUpdateTick() > tick.tick() + 1) {
      sendHeldFrames(out);
    }
  }

  void sendHeldFrames(Consumer<Outgoing> out) {
    if (spectators.size() == 0) {
      heldForSpectators.clear();
    } else if (!heldForSpectators.isEmpty()) {
      out.accept(new Outgoing.Send(spectators.list(), heldForSpectators));
      heldForSpectators = new ArrayList<>();
      nextBunchTick = sentTick + ticksPerSecond / BUNCHES_PER_SECOND;
    }
  }

  /**
   * Gives {@code out} a welcome for each of {@code arrivals} that is still here, and returns them.
   */
  List<Visitor> welcome(
      List<Visitor> arrivals,
      List<Packet> snapshot,
      int stateBytes,
      Attendance attendance,
      Consumer<Outgoing> out) {
    nextEncodingTick = sentTick + stateBytes / BYTES_PER_TICK;
    sendHeldFrames(out);
    List<Visitor> welcomed = new ArrayList<>();
    for (Visitor visitor : arrivals) {
      if (arriving.remove(visitor)) {
        visitor.nextSnapshotTick = sentTick + SECONDS_BETWEEN_SNAPSHOTS * ticksPerSecond;
        groupOf(visitor).add(visitor.connection);
        out.accept(new Outgoing.Send(List.of(visitor.connection), snapshot));
        out.accept(Outgoing.Send.of(visitor, attendance));
        greeting(visitor.seat).forEach(message -> out.accept(Outgoing.Send.of(visitor, message)));
        welcomed.add(visitor);
      }
    }
    return welcomed;
  }

  private List<ServerMessage> greeting(@Nullable Seat seat) {
    List<ServerMessage> messages = new ArrayList<>();
    messages.add(
        new ServerMessage.Welcome(
            spec.name(),
            roomId,
            spec.isPrivate(),
            spec.hosted().bots() != null,
            spec.hosted().moderator() != null,
            seat == null ? -1 : seat.id.value(),
            seat == null ? 0 : seat.handledThrough,
            seat == null ? List.of() : List.copyOf(seat.refusals)));
    if (seat != null) {
      seat.messages.values().forEach(bytes -> messages.add(new ServerMessage.Private(bytes)));
    }
    return messages;
  }

  private void reply(List<SeatChanges.Reply> replies, Consumer<Outgoing> out) {
    for (SeatChanges.Reply reply : replies) {
      // A client that awaits a snapshot gets all this with it.
      if (!arriving.contains(reply.to())) {
        out.accept(Outgoing.Send.of(reply.to(), reply.message()));
      }
    }
  }

  private Recipients groupOf(Visitor visitor) {
    return visitor.seat == null ? spectators : players;
  }

  /** A set whose list is made again only after a change, so that frames can share it. */
  private static final class Recipients {
    private final Set<Connection> members = new LinkedHashSet<>();
    private @Nullable List<Connection> list;

    void add(Connection connection) {
      members.add(connection);
      list = null;
    }

    void remove(Connection connection) {
      members.remove(connection);
      list = null;
    }

    int size() {
      return members.size();
    }

    List<Connection> list() {
      if (list == null) {
        list = List.copyOf(members);
      }
      return list;
    }
  }
}
