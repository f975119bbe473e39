package dev.tactus.room.internal;

import dev.tactus.core.spi.TickEvent;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.room.spi.SealedTick;
import dev.tactus.room.spi.log.Note;
import dev.tactus.room.spi.log.Reservation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A tick that is being run: its agenda, and what has come of it so far besides its events. */
final class OpenTick<S extends GameState, I> {
  final Agenda agenda;
  final LiveState<S, I> live;
  final List<SealedTick.Answer> answers = new ArrayList<>(0);
  final List<SealedTick.Told> messages = new ArrayList<>(0);
  final List<SealedTick.Expulsion> dismissals = new ArrayList<>(0);
  final List<SealedTick.Settled> orders = new ArrayList<>(0);
  final List<Reservation> reserved = new ArrayList<>(0);
  final List<Note> notes = new ArrayList<>(0);
  final List<SealedTick.Rejection<I>> rejections = new ArrayList<>(0);

  /** The holder of each companion that this tick has seated. */
  final Map<PlayerId, PlayerId> companions = new HashMap<>(0);

  OpenTick(Agenda agenda, LiveState<S, I> live) {
    this.agenda = agenda;
    this.live = live;
  }

  /**
   * Does {@code work} whole or not at all, and returns what it threw.
   *
   * @param problem says for the log what went wrong, or gives "" for an ordinary refusal
   */
  @Nullable Throwable attempt(Runnable work, Function<Throwable, String> problem) {
    int position = live.mark();
    try {
      work.run();
      return null;
    } catch (RuntimeException | Error thrown) {
      List<TickEvent<I>> undone = live.undoFrom(position);
      rejections.add(new SealedTick.Rejection<>(position, undone, problem.apply(thrown), thrown));
      return thrown;
    }
  }

  /** Returns {@code holder} and the other local players of that client. */
  List<PlayerId> localPlayersOf(PlayerId holder) {
    List<PlayerId> players = new ArrayList<>();
    for (Player player : live.state.players()) {
      if (holderOf(player.id()).equals(holder)) {
        players.add(player.id());
      }
    }
    return players;
  }

  /** Returns whether {@code player} has a seat, as a companion of {@code holder}. */
  boolean isCompanionOf(PlayerId holder, PlayerId player) {
    return !player.equals(holder)
        && holderOf(player).equals(holder)
        && live.state.player(player) != null;
  }

  private PlayerId holderOf(PlayerId player) {
    return companions.getOrDefault(player, agenda.seats().holderOf(player));
  }

  boolean isDismissed(PlayerId player) {
    for (int at = 0; at < dismissals.size(); at++) {
      if (dismissals.get(at).player().equals(player)) {
        return true;
      }
    }
    return false;
  }
}
