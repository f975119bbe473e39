package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.internal.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.lobby.Refusal;
import dev.tactus.lobby.RoomInfo;
import dev.tactus.lobby.RoomStatus;
import dev.tactus.room.internal.Room;
import dev.tactus.room.internal.RoomSummary;
import dev.tactus.room.internal.log.RoomImage;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;

/** Carries calls from any thread to a room's loop. */
record Handle(RunningRoom running) implements Portable {
  @Override
  public RoomInfo info() {
    return running.listing.info(running.game, running.name.name());
  }

  @Override
  public CompletableFuture<Void> issue(ServerEvent event) {
    if (event instanceof RoomEvent) {
      return CompletableFuture.failedFuture(
          new Refusal(Refusal.Kind.INVALID, "Only the room itself issues a RoomEvent."));
    }
    return tell(nowNanos -> running.room.issue(event, nowNanos));
  }

  @Override
  public CompletableFuture<Void> kick(PlayerId player) {
    return tell(
        nowNanos -> {
          if (!running.room.kick(player, nowNanos)) {
            throw new Refusal(Refusal.Kind.NOT_FOUND, "The room has no " + player + ".");
          }
        });
  }

  @Override
  public CompletableFuture<Void> close(String reason) {
    var why = new Closed(CloseReason.ROOM_CLOSED, reason);
    return tell(nowNanos -> running.room.stop(why, nowNanos)).thenCompose(told -> running.ended);
  }

  @Override
  public CompletableFuture<GameState> state() {
    return ask(nowNanos -> copyOfState(running.room));
  }

  @Override
  public CompletableFuture<RoomStatus> status() {
    return ask(
        nowNanos -> {
          RoomSummary summary = running.room.summary();
          var seats =
              summary.players().stream()
                  .map(seated -> new RoomStatus.Seat(seated.player(), seated.roundTripMillis()));
          return new RoomStatus(info(), summary.tick(), seats.toList(), running.tickTimes.micros());
        });
  }

  @Override
  public CompletableFuture<RoomImage> image() {
    return ask(nowNanos -> running.room.image());
  }

  @Override
  public CompletableFuture<RoomImage> moveTo(String address) {
    return tell(nowNanos -> running.room.stop(Dismissal.movedTo(address).why, nowNanos))
        .thenCompose(told -> running.ended)
        .thenApplyAsync(released -> running.room.image(), running.loop);
  }

  @Override
  public CompletableFuture<Void> announceRewind() {
    return tell(nowNanos -> running.room.issue(new RoomEvent.Rewound(), nowNanos));
  }

  /** A question that throws fails its caller, and not the room. */
  <T> CompletableFuture<T> ask(LongFunction<T> question) {
    var answer = new CompletableFuture<T>();
    running.loop.execute(
        () -> {
          // The caller's callbacks run only after the room's turn is over.
          var pending = new CompletableFuture<T>();
          if (running.room.isOpen()) {
            running.run(
                nowNanos -> pending.completeAsync(() -> question.apply(nowNanos), Runnable::run));
          }
          pending.completeExceptionally(
              new Refusal(Refusal.Kind.NOT_FOUND, "The room has closed or moved."));
          var unused = answer.completeAsync(pending::join, Runnable::run);
        });
    return answer;
  }

  private CompletableFuture<Void> tell(LongConsumer order) {
    return CompletableFuture.allOf(
        ask(
            nowNanos -> {
              order.accept(nowNanos);
              return true;
            }));
  }

  private static <S extends GameState> S copyOfState(Room<S, ?> room) {
    return room.spec().hosted().game().stateCodec().copyInto(room.state(), null);
  }
}
