package dev.tactus.room.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.internal.FrameCodec;
import dev.tactus.core.internal.Stepper;
import dev.tactus.core.internal.TickFrame;
import dev.tactus.core.internal.wire.Packet;
import dev.tactus.core.internal.wire.Parts;
import dev.tactus.core.internal.wire.ServerMessage;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.internal.ByteWriter;
import dev.tactus.engine.internal.Header;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Everyone connected to a room: sends each a snapshot, and then the frames that follow it. */
final class Audience<S extends GameState, I> {
  /** A state is encoded for joiners at most once in as many ticks as it has of these. */
  private static final int BYTES_PER_TICK = 512 * 1024;

  private static final int SECONDS_BETWEEN_SNAPSHOTS = 2;

  /** This many spectators get their frames in bunches, which a transport sends as one. */
  private static final int CROWD = 32;

  private static final int BUNCHES_PER_SECOND = 10;

  private record Portrait(int stateBytes, List<Packet> packets) {}

  private final Room<S, I> room;
  private final Game<S, I> game;
  private final FrameCodec<I> frames;
  private final Set<Connection> connections = new LinkedHashSet<>();
  private final Set<Connection> arriving = new LinkedHashSet<>();
  private final List<Packet> heldForSpectators = new ArrayList<>();
  private int nextBunchTick;
  private int spectators;
  private int sentTick;
  private int nextEncodingTick;

  Audience(Room<S, I> room) {
    this.room = room;
    game = room.spec.hosted().game();
    frames = new FrameCodec<>(game);
    sentTick = room.state().tick();
  }

  boolean isEmpty() {
    return connections.isEmpty();
  }

  int spectators() {
    return spectators;
  }

  /** Returns the tick of the last frame. */
  int sentTick() {
    return sentTick;
  }

  void add(Connection connection) {
    connections.add(connection);
    arriving.add(connection);
    spectators += connection.seat == null ? 1 : 0;
  }

  void remove(Connection connection) {
    connections.remove(connection);
    arriving.remove(connection);
    spectators -= connection.seat == null ? 1 : 0;
  }

  /** Sends {@code connection} another snapshot. */
  void resynchronize(Connection connection) {
    arriving.add(connection);
  }

  boolean isArriving(Connection connection) {
    return arriving.contains(connection);
  }

  /** Returns the first tick after which someone may get a snapshot, which may have passed. */
  int nextWelcomeTick() {
    int next = Header.NEVER;
    if (!arriving.isEmpty()) {
      for (Connection connection : arriving) {
        next = Math.min(next, connection.nextSnapshotTick);
      }
    }
    return Math.max(next, nextEncodingTick);
  }

  /** Sends {@code frame}, encoded once, as soon as it is stored. */
  void broadcast(TickFrame<I> frame) {
    var out = new ByteWriter();
    frames.write(out, frame, sentTick);
    sentTick = frame.tick();
    List<Packet> packets = Parts.packets(out.toByteArray());
    boolean bunchEnds =
        spectators < CROWD || sentTick >= nextBunchTick || Stepper.isAsleep(room.state());
    if (bunchEnds) {
      nextBunchTick = sentTick + game.ticksPerSecond() / BUNCHES_PER_SECOND;
    }
    room.journal.whenStored(
        () -> {
          for (Connection connection : connections) {
            if (connection.live && connection.seat != null) {
              connection.send(packets);
            }
          }
          if (spectators > 0) {
            heldForSpectators.addAll(packets);
          }
          if (bunchEnds) {
            sendHeldFrames();
          }
        });
  }

  private void sendHeldFrames() {
    if (!heldForSpectators.isEmpty()) {
      for (Connection connection : connections) {
        if (connection.live && connection.seat == null) {
          connection.send(heldForSpectators);
        }
      }
      heldForSpectators.clear();
    }
  }

  /** Sends {@code message} to everyone now, ahead of all that waits for the store. */
  void announce(ServerMessage message) {
    List<Packet> packets = Parts.packets(message.toBytes());
    connections.forEach(connection -> connection.send(packets));
  }

  void endAll(ServerMessage.Closed why) {
    sendHeldFrames();
    for (Connection connection : connections) {
      connection.open = false;
      connection.end(why);
    }
    connections.clear();
    arriving.clear();
  }

  /** Sends the state of the last frame to those who wait for one, as soon as it is stored. */
  void welcomeArrivals(long nowNanos) {
    // Someone who comes while the state is being encoded is not in it.
    List<Connection> due = new ArrayList<>(arriving);
    due.removeIf(connection -> connection.nextSnapshotTick > sentTick);
    room.encoder.encode(this::portrait, (portrait, doneNanos) -> welcome(due, portrait), nowNanos);
  }

  /** A state that is too large to send gets no packets. */
  private Portrait portrait(ServerMessage.Snapshot snapshot) {
    int stateBytes = snapshot.state().length;
    boolean fits = stateBytes <= room.spec.settings().maxStateBytes();
    return new Portrait(stateBytes, fits ? Parts.packets(snapshot.toBytes()) : List.of());
  }

  private void welcome(List<Connection> due, Portrait portrait) {
    nextEncodingTick = sentTick + portrait.stateBytes / BYTES_PER_TICK;
    int limit = room.spec.settings().maxStateBytes();
    for (Connection connection : due) {
      if (portrait.packets.isEmpty()) {
        String detail =
            "The state has " + portrait.stateBytes + " bytes, and maxStateBytes is " + limit + ".";
        room.dismiss(connection, new ServerMessage.Closed(CloseReason.LIMIT, detail));
      } else if (connection.open) {
        welcome(connection, portrait.packets);
      }
    }
  }

  private void welcome(Connection connection, List<Packet> snapshot) {
    arriving.remove(connection);
    connection.nextSnapshotTick = sentTick + SECONDS_BETWEEN_SNAPSHOTS * game.ticksPerSecond();
    Seat seat = connection.seat;
    List<ServerMessage> personal = new ArrayList<>();
    personal.add(
        new ServerMessage.Welcome(
            room.spec.name(),
            room.spec.isPrivate(),
            room.spec.hosted().bots() != null,
            seat == null ? -1 : seat.id.value(),
            seat == null ? 0 : seat.handledThrough,
            seat == null ? List.of() : List.copyOf(seat.refusals)));
    if (seat != null) {
      seat.messages.values().forEach(bytes -> personal.add(new ServerMessage.Private(bytes)));
    }
    room.journal.whenStored(
        () -> {
          sendHeldFrames();
          connection.send(snapshot);
          personal.forEach(connection::send);
          connection.live = true;
        });
  }
}
