package dev.tactus.simulator.internal;

import dev.tactus.client.Acceptance;
import dev.tactus.client.ClientListener;
import dev.tactus.client.ClientStatus;
import dev.tactus.client.GameClient;
import dev.tactus.client.JoinOptions;
import dev.tactus.client.Refusal;
import dev.tactus.core.ChatLine;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Game;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.room.HostedGame;
import dev.tactus.room.RoomSettings;
import dev.tactus.simulator.internal.SimClient.Conditions;
import dev.tactus.simulator.internal.Tally.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A world of {@link Tally} that a test scripts step by step. */
final class Table {
  static final double TICK_MILLIS = 1_000.0 / 30;

  final World<Tally, Move> world;

  Table() {
    this(Tally.game());
  }

  Table(Game.Builder<Tally, Move> game) {
    this(HostedGame.of(game.build()), new RoomSettings());
  }

  Table(HostedGame<Tally, Move> hosted, RoomSettings settings) {
    this(hosted, settings, false);
  }

  Table(HostedGame<Tally, Move> hosted, RoomSettings settings, boolean isPrivate) {
    world = new World<>(hosted, settings, isPrivate, 1);
  }

  /** Starts a client, and lets no time pass. */
  Guest invite(JoinOptions options, Conditions conditions) {
    var guest = new Guest(world.join(options, conditions));
    guest.sim.client.addListener(guest);
    return guest;
  }

  /** Starts a client, and gives it time to set its clock. */
  Guest join(JoinOptions options, Conditions conditions) {
    Guest guest = invite(options, conditions);
    run(3_000);
    return guest;
  }

  Guest join(Conditions conditions) {
    return join(world.newcomer(), conditions);
  }

  Guest join() {
    return join(Conditions.NEARBY);
  }

  void run(double millis) {
    world.time.runMillis(millis);
  }

  /** Lets time pass while {@code guest} draws 60 frames a second. */
  void draw(Guest guest, double millis) {
    for (double passed = 0; passed < millis; passed += TICK_MILLIS / 2) {
      guest.shown();
      run(TICK_MILLIS / 2);
    }
  }

  Tally server() {
    return world.node.room.state();
  }

  /** A client, and all that it was told. */
  static final class Guest implements ClientListener<Tally> {
    final SimClient<Tally, Move> sim;
    final List<Refusal> refusals = new ArrayList<>();
    final List<Acceptance> acceptances = new ArrayList<>();
    final List<PrivateMessage> messages = new ArrayList<>();
    final List<ChatLine> chat = new ArrayList<>();
    final List<String> unsaid = new ArrayList<>();
    final List<Effect> effects = new ArrayList<>();
    final List<Effect> cancelledEffects = new ArrayList<>();
    final List<Effect> confirmedEffects = new ArrayList<>();

    Guest(SimClient<Tally, Move> sim) {
      this.sim = sim;
    }

    void send(Move move) {
      sim.send(move);
    }

    void submit(Consumer<GameClient<Tally, Move>> submission) {
      sim.submit(submission);
    }

    ClientStatus status() {
      return sim.status();
    }

    PlayerId id() {
      return status().player();
    }

    Tally shown() {
      return sim.client.frame().current();
    }

    List<String> reasons() {
      return refusals.stream().map(Refusal::reason).toList();
    }

    @Override
    public void onRefused(Refusal refusal) {
      refusals.add(refusal);
    }

    @Override
    public void onAccepted(Acceptance acceptance) {
      acceptances.add(acceptance);
    }

    @Override
    public void onMessage(PrivateMessage message) {
      messages.add(message);
    }

    @Override
    public void onChat(ChatLine line) {
      chat.add(line);
    }

    @Override
    public void onChatRefused(String reason) {
      unsaid.add(reason);
    }

    @Override
    public void onEffect(Effect effect) {
      effects.add(effect);
    }

    @Override
    public void onEffectCancelled(Effect effect) {
      cancelledEffects.add(effect);
    }

    @Override
    public void onConfirmedEffect(Effect effect) {
      confirmedEffects.add(effect);
    }
  }
}
