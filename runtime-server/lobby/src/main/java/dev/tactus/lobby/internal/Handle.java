package dev.tactus.lobby.internal;

import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.wire.ServerMessage.Closed;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.RoomEvent;
import dev.tactus.engine.ServerEvent;
import dev.tactus.lobby.Refusal;
import dev.tactus.lobby.RoomInfo;
import dev.tactus.lobby.RoomStatus;
import dev.tactus.lobby.spi.Portable;
import dev.tactus.room.spi.Order;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.room.spi.RoomSummary;
import dev.tactus.room.spi.log.RoomImage;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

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
    return CompletableFuture.completedFuture(event)
        .thenCompose(given -> order(Order.Issue.of(running.game.game(), given)));
  }

  @Override
  public CompletableFuture<Void> reserve(String user, int team) {
    return user.isEmpty() || team < 0
        ? CompletableFuture.failedFuture(
            new Refusal(
                Refusal.Kind.INVALID, "A reservation needs a user, and a team of 0 or more."))
        : order(new Order.Reserve(user, team));
  }

  @Override
  public CompletableFuture<Void> kick(PlayerId player) {
    return order(new Order.Kick(player));
  }

  @Override
  public CompletableFuture<Void> close(String reason) {
    return CompletableFuture.allOf(stop(new Closed(CloseReason.ROOM_CLOSED, reason)));
  }

  @Override
  public CompletableFuture<GameState> state() {
    return ask(Handle::copyOfState);
  }

  @Override
  public CompletableFuture<RoomStatus> status() {
    return ask(
        driver -> {
          RoomSummary summary = driver.summary();
          var seats =
              summary.players().stream()
                  .map(seated -> new RoomStatus.Seat(seated.player(), seated.roundTripMillis()));
          return new RoomStatus(info(), summary.tick(), seats.toList(), running.tickTimes.micros());
        });
  }

  @Override
  public CompletableFuture<RoomImage> image() {
    return ask(RoomDriver::image);
  }

  @Override
  public CompletableFuture<RoomImage> moveTo(String address) {
    return stop(Dismissal.movedTo(address).why)
        .thenCompose(room -> CompletableFuture.supplyAsync(room.driver::image, room.loop));
  }

  @Override
  public CompletableFuture<Void> announceRewind() {
    return order(new Order.AnnounceRewind());
  }

  /** Reads the room on its loop. A question that throws fails its caller, and not the room. */
  <T> CompletableFuture<T> ask(Function<RoomDriver<?, ?>, T> question) {
    return onLoop(
        room -> {
          if (!room.driver.isOpen()) {
            throw new Dismissal(Closed.ROOM_GONE).asRefusal();
          }
          return CompletableFuture.completedFuture(question.apply(room.driver));
        });
  }

  /** Makes a call on the room's loop, after loading the room again if it has become dormant. */
  private <T> CompletableFuture<T> onLoop(Function<RunningRoom, CompletableFuture<T>> call) {
    return CompletableFuture.completedFuture(running)
        .thenComposeAsync(
            room ->
                room.isResting()
                    ? reloaded().thenCompose(next -> next.onLoop(call))
                    : call.apply(room),
            running.loop);
  }

  private CompletableFuture<Handle> reloaded() {
    return running
        .reload
        .get()
        .handle(
            (next, failure) -> {
              if (failure != null || next.roomId() != running.roomId()) {
                throw (failure != null ? Dismissal.of(failure) : new Dismissal(Closed.ROOM_GONE))
                    .asRefusal();
              }
              return new Handle(next);
            });
  }

  private CompletableFuture<RunningRoom> stop(Closed why) {
    return onLoop(
        room ->
            order(room, new Order.Stop(why))
                .thenCompose(saved -> room.ended)
                .thenApply(released -> room));
  }

  private CompletableFuture<Void> order(Order order) {
    return onLoop(room -> order(room, order));
  }

  private static CompletableFuture<Void> order(RunningRoom room, Order order) {
    var stored = new CompletableFuture<Void>();
    // The caller's callbacks run only after the room's turn is over.
    room.run(
        () ->
            room.driver.order(
                order,
                failure ->
                    room.loop.execute(
                        failure == null
                            ? () -> stored.complete(null)
                            : () ->
                                stored.completeExceptionally(new Dismissal(failure).asRefusal()))));
    return stored;
  }

  private static <S extends GameState> S copyOfState(RoomDriver<S, ?> driver) {
    return driver.spec().hosted().game().stateCodec().copyInto(driver.state(), null);
  }
}
