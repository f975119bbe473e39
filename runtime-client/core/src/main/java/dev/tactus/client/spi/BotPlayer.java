package dev.tactus.client.spi;

import dev.tactus.client.ClientListener;
import dev.tactus.client.Frame;
import dev.tactus.client.GameClient;
import dev.tactus.core.Bot;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import dev.tactus.rng.Arc4Random;

/** Lets a {@link Bot} play through a client. It starts matches and asks for rematches too. */
public final class BotPlayer<S extends GameState, I> {
  private final GameClient<S, I> client;
  private final Bot<S, I> bot;
  private final Bot.Controls<I> controls;
  private int lastTick = -1;
  private int nextCommandTick;

  /** Seats {@code bot} at {@code client}, with a generator of its own from {@code seed}. */
  public BotPlayer(GameClient<S, I> client, Bot<S, I> bot, String seed) {
    this.client = client;
    this.bot = bot;
    controls = new ClientControls<>(client, new Arc4Random(seed));
    client.addListener(
        new ClientListener<>() {
          @Override
          public void onMessage(PrivateMessage message) {
            bot.onMessage(message);
          }
        });
  }

  /** Lets the bot act, if a new tick has begun. Call it about once a tick, from one thread. */
  public void act() {
    Frame<S> frame = client.frame();
    PlayerId me = frame == null ? null : frame.me();
    if (frame == null || me == null || (int) frame.time() == lastTick) {
      return;
    }
    lastTick = (int) frame.time();
    S state = frame.current();
    if (state.phase() == Phase.RUNNING) {
      bot.act(state, me, controls);
    } else if (lastTick >= nextCommandTick) {
      nextCommandTick = lastTick + 2 * client.game().ticksPerSecond();
      if (state.phase() == Phase.FINISHED) {
        client.rematch();
      } else if (state.players().size() >= client.game().minPlayers()
          && state.players().get(0).id().equals(me)) {
        client.start();
      }
    }
  }

  private record ClientControls<I>(GameClient<?, I> client, Arc4Random random)
      implements Bot.Controls<I> {
    @Override
    public void send(I input) {
      client.send(input);
    }

    @Override
    public void request(Request request) {
      client.request(request);
    }
  }
}
