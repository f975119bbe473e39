package dev.tactus.client.spi;

import dev.tactus.client.Frame;
import dev.tactus.core.spi.Stepper;
import dev.tactus.core.spi.TickFrame;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.StateCodec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns the confirmed state into the states that are drawn. Only {@link #show} touches those, so a
 * view can read them while messages arrive, and a client that draws nothing pays nothing.
 */
abstract class Presenter<S extends GameState, I> implements Frame<S> {
  final StateCodec<S> codec;
  final Stepper<S, I> stepper;
  final int ticksPerSecond;
  final S previous;
  final S current;
  double alpha = 1;
  double time;
  @Nullable PlayerId me;

  /** {@link #me}, and then every companion that this client has had. */
  final List<PlayerId> seats = new ArrayList<>();

  int rollbacks;
  boolean hasShown;
  boolean corrected;

  /** Times rollbacks, in nanoseconds. */
  LongSupplier stopwatch = () -> 0;

  Presenter(Game<S, I> game) {
    codec = game.stateCodec();
    stepper = new Stepper<>(game);
    ticksPerSecond = game.ticksPerSecond();
    previous = codec.create();
    current = codec.create();
  }

  /** A snapshot has replaced the confirmed state. */
  abstract void reset(int tick);

  /** The confirmed state has run {@code frame}. */
  abstract void confirmed(TickFrame<I> frame);

  /** The confirmed state emitted {@code effect}. */
  abstract void confirmedEffect(Effect effect, int tick);

  /** One of this client's submissions was applied at {@code tick}, or refused if that is 0. */
  void settled(Pending<I> submission, int tick) {}

  /** This client has made a submission. */
  void submitted(Pending<I> submission) {}

  /**
   * Brings the drawn states up to date.
   *
   * @param arrivalTime the room's time, in ticks, at which an input sent now would arrive; NaN if
   *     that is unknown or the room's clock has stopped
   */
  abstract void show(S confirmed, double arrivalTime, int roundTripMillis);

  final void sitAt(@Nullable PlayerId seat) {
    if (seat == null || !seat.equals(me)) {
      seats.clear();
    }
    me = seat;
    if (seat != null) {
      addSeat(seat);
    }
  }

  final void addSeat(PlayerId seat) {
    if (!seats.contains(seat)) {
      seats.add(seat);
    }
  }

  final void startFrom(S confirmed) {
    codec.copyInto(confirmed, previous);
    codec.copyInto(confirmed, current);
  }

  /** Places the frame at {@code wanted}, as nearly as the current state allows. */
  final void standAt(double wanted) {
    hasShown = true;
    time = Double.isNaN(wanted) ? current.tick() : wanted;
    alpha = Double.isNaN(wanted) ? 1 : Math.max(0, Math.min(1, wanted - current.tick()));
  }

  @Override
  public final S previous() {
    return previous;
  }

  @Override
  public final S current() {
    return current;
  }

  @Override
  public final double alpha() {
    return alpha;
  }

  @Override
  public final boolean corrected() {
    return corrected;
  }

  @Override
  public final double time() {
    return time;
  }

  @Override
  public final @Nullable PlayerId me() {
    return me;
  }

  @Override
  public final List<PlayerId> localPlayers() {
    List<PlayerId> seated = new ArrayList<>();
    for (int at = 0; at < seats.size(); at++) {
      if (at == 0 || current.player(seats.get(at)) != null) {
        seated.add(seats.get(at));
      }
    }
    return seated;
  }
}
