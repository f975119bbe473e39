package dev.tactus.room.internal;

import dev.tactus.core.internal.TickEvent;
import dev.tactus.core.internal.wire.ClientMessage.Submit;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.RoomEvent;

/** Takes a match from waiting through its end to a rematch, and obeys the players' commands. */
final class Lifecycle<S extends GameState, I> {
  private final Room<S, I> room;
  private final Game<S, I> game;
  private boolean startAsked;

  Lifecycle(Room<S, I> room) {
    this.room = room;
    game = room.spec.hosted().game();
  }

  /** Starts the match as soon as it has enough players, without waiting for the host. */
  void askStart() {
    startAsked = true;
    room.roster.changed = true;
  }

  /** Tells the state who came and went, and starts or restarts the match if it is time. */
  void catchUp() {
    if (!room.roster.changed) {
      return;
    }
    announceRoster();
    if (room.state().phase() == Phase.FINISHED && allWantRematch()) {
      restart();
    }
    int players = room.state().players().size();
    if (room.state().phase() == Phase.WAITING
        && players >= game.minPlayers()
        && (startAsked || !game.startedByHost() || players == game.maxPlayers())) {
      startAsked = false;
      room.live.apply(new RoomEvent.Started());
    }
    room.host.changed();
  }

  private void announceRoster() {
    for (RoomEvent event : room.roster.takeChanges(room.state())) {
      if (event instanceof RoomEvent.Joined joined) {
        room.recorder.seatChanged(joined.player());
      }
      room.live.apply(event);
    }
  }

  private boolean allWantRematch() {
    boolean asked = false;
    for (Player player : room.state().players()) {
      if (!player.bot() && !player.away() && !player.wantsRematch()) {
        return false;
      }
      asked |= player.wantsRematch();
    }
    return asked;
  }

  private void restart() {
    S fresh = Room.newMatch(room.spec, room.host, room.state().tick());
    room.live.apply(new TickEvent.Restart<>(game.stateCodec().toBytes(fresh)));
    room.roster.seats().forEach(seat -> seat.messages.clear());
    if (room.referee != null) {
      room.referee.startAfresh();
    }
    room.bots.startAfresh();
    announceRoster();
    startAsked = room.state().players().size() >= game.minPlayers();
  }

  /** Obeys a command, or throws {@link InvalidEvent}. */
  void obey(Seat seat, Submit.Kind command) {
    Phase phase = room.state().phase();
    if (command == Submit.Kind.REMATCH) {
      InvalidEvent.require(phase == Phase.FINISHED, "The match is not over.");
      Player player = room.state().player(seat.id);
      if (player != null && !player.wantsRematch()) {
        room.live.tryApply(new RoomEvent.RematchAsked(seat.id));
        room.roster.changed = true;
      }
    } else if (command == Submit.Kind.START) {
      requireHost(seat);
      InvalidEvent.require(phase == Phase.WAITING, "The match has already started.");
      InvalidEvent.require(
          room.state().players().size() >= game.minPlayers(),
          "The match needs " + game.minPlayers() + " players.");
      askStart();
    } else {
      requireHost(seat);
      room.bots.add();
    }
  }

  void kick(Seat seat, PlayerId player) {
    requireHost(seat);
    Seat target = room.roster.seat(player);
    InvalidEvent.require(target != null && !player.equals(seat.id), "There is no such opponent.");
    // Among strangers, the first to arrive could otherwise remove whoever is winning.
    InvalidEvent.require(
        room.spec.isPrivate() || (target != null && target.bot),
        "Players can be removed only from a private room.");
    room.removePlayer(player);
  }

  private void requireHost(Seat seat) {
    InvalidEvent.require(seat.equals(room.roster.host()), "Only the host can do that.");
  }
}
