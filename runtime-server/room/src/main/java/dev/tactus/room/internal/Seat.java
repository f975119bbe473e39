package dev.tactus.room.internal;

import dev.tactus.core.spi.TokenBucket;
import dev.tactus.core.spi.wire.Protocol;
import dev.tactus.core.spi.wire.ServerMessage.Outcome;
import dev.tactus.engine.Game;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.spi.ContinuousKinds;
import dev.tactus.room.spi.Account;
import dev.tactus.room.spi.Entrant;
import dev.tactus.room.spi.RoomSpec;
import dev.tactus.room.spi.log.SeatImage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the server alone knows of a player. */
final class Seat {
  final PlayerId id;
  final String name;
  final boolean bot;
  final @Nullable String user;
  final int team;
  final TokenBucket rate;

  /** The other local players of its client. They have no connection and no numbers of their own. */
  final List<Seat> companions = new ArrayList<>(0);

  /** The seat whose client plays this one: itself, unless it is a companion. */
  Seat holder = this;

  /** Refusals that the client has not yet acknowledged. */
  final ArrayDeque<Outcome> refusals = new ArrayDeque<>(0);

  /** The newest private message of each class, encoded, oldest first. */
  final Map<Class<?>, byte[]> messages = new LinkedHashMap<>();

  String credential;
  String device;

  /** Whether the next tick must store it. */
  boolean unsaved;

  @Nullable Visitor visitor;

  /** Whether an earlier connection of its player was welcomed. */
  boolean taken;

  int awaySinceTick;

  /** Whether it goes in the next tick. */
  boolean leaving;

  int handledThrough;
  int queued;
  int queuedBytes;

  /** The last tick in which one of its submissions had to wait, and so all that follow it. */
  int blockedInTick;

  Seat(PlayerId id, String name, Entrant entrant, boolean bot, RoomSpec<?, ?> spec) {
    this.id = id;
    this.bot = bot;
    this.name = name;
    device = entrant.device();
    team = entrant.team();
    credential = entrant.credential();
    user = entrant.user();
    Game<?, ?> game = spec.hosted().game();
    ContinuousKinds sticks = game.continuousKinds();
    long sticksPerSecond = sticks == null ? 0 : (long) sticks.list().size() * game.ticksPerSecond();
    rate = TokenBucket.perSecond(spec.settings().inputsPerSecond() + sticksPerSecond, 2);
  }

  boolean isCompanion() {
    return !holder.equals(this);
  }

  /** Returns its companion of that number, or else itself. */
  Seat companionOrSelf(@Nullable PlayerId player) {
    for (int at = 0; at < companions.size(); at++) {
      if (companions.get(at).id.equals(player)) {
        return companions.get(at);
      }
    }
    return this;
  }

  boolean isAway() {
    return !bot && holder.visitor == null;
  }

  /** Returns whether its player has ever been in it. Until then it is held only for a moment. */
  boolean isTaken() {
    return taken || (visitor != null && visitor.welcomed);
  }

  Account account() {
    return visitor == null ? Account.UNLIMITED : visitor.connection.account();
  }

  void rememberRefusal(Outcome refusal) {
    refusals.add(refusal);
    forgetRefusalsThrough(refusal.number() - Protocol.MAX_PENDING);
  }

  void forgetRefusalsThrough(int number) {
    while (!refusals.isEmpty() && refusals.getFirst().number() <= number) {
      refusals.removeFirst();
    }
  }

  void rememberMessage(Class<?> type, byte[] encoded) {
    messages.remove(type);
    messages.put(type, encoded);
  }

  SeatImage image() {
    return new SeatImage(
        id.value(),
        credential,
        user,
        device,
        team,
        awaySinceTick,
        handledThrough,
        List.copyOf(refusals),
        List.copyOf(messages.values()));
  }
}
