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
import java.util.Queue;
import java.util.Set;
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
  private final Queue<Outgoing> outgoing;
  private final int ticksPerSecond;
  private final Set<Visitor> arriving = new LinkedHashSet<>();
  private final Recipients players = new Recipients();
  private final Recipients spectators = new Recipients();
  private List<Packet> heldForSpectators = new ArrayList<>(0);
  private int nextBunchTick;
  private int sentTick;
  private int nextEncodingTick;

  Audience(RoomSpec<?, ?> spec, long roomId, int tick, Queue<Outgoing> outgoing) {
    this.outgoing = outgoing;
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
    visitor.gone = true;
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

  /** Lines up what is to be said of {@code tick}. Its frame is encoded once for all. */
  void tell(SealedTick<?> tick, SeatChanges seats, boolean provisional, NewsQueue news) {
    // A client has its messages by the time that it sees the tick, but forgets them at a rematch.
    boolean restarts = !seats.messages.isEmpty() && tick.restarts();
    boolean rests = tick.nextUpdateTick() > tick.tick() + 1;
    reply(seats.outcomes, news);
    reply(restarts ? List.of() : seats.messages, news);
    if (seats.attendance != null) {
      List<Packet> packets = Parts.packets(seats.attendance.toBytes());
      news.add(/* provisional= */ false, () -> broadcast(packets, rests));
    }
    if (tick.isSent()) {
      var frame = new ByteWriter();
      FrameCodec.writeAfter(frame, tick.encodedFrame(), sentTick);
      sentTick = tick.tick();
      boolean endsBunch = rests || sentTick >= nextBunchTick;
      nextBunchTick = endsBunch ? sentTick + ticksPerSecond / BUNCHES_PER_SECOND : nextBunchTick;
      List<Packet> packets = Parts.packets(frame.toByteArray());
      news.add(provisional, () -> broadcast(packets, endsBunch));
    }
    reply(restarts ? seats.messages : List.of(), news);
  }

  /** Sends {@code message} among the frames, to all who get those. */
  void tellEveryone(ServerMessage message) {
    broadcast(Parts.packets(message.toBytes()), /* endsBunch= */ false);
  }

  private void broadcast(List<Packet> packets, boolean endsBunch) {
    outgoing.add(new Outgoing.Send(players.list(), packets));
    if (spectators.size() > 0) {
      heldForSpectators.addAll(packets);
    }
    if (endsBunch || spectators.size() < CROWD) {
      sendHeldFrames();
    }
  }

  void sendHeldFrames() {
    if (!heldForSpectators.isEmpty()) {
      outgoing.add(new Outgoing.Send(spectators.list(), heldForSpectators));
      heldForSpectators = new ArrayList<>();
    }
  }

  /** Lines up a welcome for each of {@code arrivals} that is still here. */
  void welcome(
      List<Visitor> arrivals,
      List<Packet> snapshot,
      int stateBytes,
      Attendance attendance,
      NewsQueue news) {
    nextEncodingTick = sentTick + stateBytes / BYTES_PER_TICK;
    for (Visitor visitor : arrivals) {
      if (arriving.remove(visitor)) {
        visitor.nextSnapshotTick = sentTick + SECONDS_BETWEEN_SNAPSHOTS * ticksPerSecond;
        List<ServerMessage> greeting = greeting(visitor.seat);
        greeting.add(0, attendance);
        news.add(/* provisional= */ false, () -> letIn(visitor, snapshot, greeting));
      }
    }
  }

  private void letIn(Visitor visitor, List<Packet> snapshot, List<ServerMessage> greeting) {
    if (!visitor.gone) {
      sendHeldFrames();
      groupOf(visitor).add(visitor.connection);
      outgoing.add(new Outgoing.Send(List.of(visitor.connection), snapshot));
      greeting.forEach(message -> outgoing.add(Outgoing.Send.of(visitor, message)));
      visitor.welcomed = true;
    }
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
      for (Seat companion : seat.companions) {
        messages.add(new ServerMessage.Companion(companion.id));
        companion
            .messages
            .values()
            .forEach(bytes -> messages.add(new ServerMessage.Private(bytes)));
      }
    }
    return messages;
  }

  private void reply(List<SeatChanges.Reply> replies, NewsQueue news) {
    for (SeatChanges.Reply reply : replies) {
      // A client that awaits a snapshot gets all this with it.
      if (!arriving.contains(reply.to())) {
        news.add(Outgoing.Send.of(reply.to(), reply.message()));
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
