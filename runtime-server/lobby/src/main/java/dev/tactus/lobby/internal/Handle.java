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
import dev.tactus.room.internal.log.RoomImage;
import dev.tactus.room.spi.Order;
import dev.tactus.room.spi.RoomDriver;
import dev.tactus.room.spi.RoomSummary;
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
    return stop(new Closed(CloseReason.ROOM_CLOSED, reason));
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
        .thenApplyAsync(released -> running.driver.image(), running.loop);
  }

  @Override
  public CompletableFuture<Void> announceRewind() {
    return order(new Order.AnnounceRewind());
  }

  /** Reads the room on its loop. A question that throws fails its caller, and not the room. */
  <T> CompletableFuture<T> ask(Function<RoomDriver<?, ?>, T> question) {
    return CompletableFuture.supplyAsync(
        () -> {
          if (!running.driver.isOpen()) {
            throw new Dismissal(Closed.ROOM_GONE).asRefusal();
          }
          return question.apply(running.driver);
        },
        running.loop);
  }

  private CompletableFuture<Void> stop(Closed why) {
    return order(new Order.Stop(why)).thenCompose(saved -> running.ended);
  }

  private CompletableFuture<Void> order(Order order) {
    var stored = new CompletableFuture<Void>();
    // The caller's callbacks run only after the room's turn is over.
    running.order(
        order,
        failure ->
            running.loop.execute(
                failure == null
                    ? () -> stored.complete(null)
                    : () -> stored.completeExceptionally(new Dismissal(failure).asRefusal())));
    return stored;
  }

  private static <S extends GameState> S copyOfState(RoomDriver<S, ?> driver) {
    return driver.spec().hosted().game().stateCodec().copyInto(driver.state(), null);
  }
}
