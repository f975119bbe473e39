package dev.tactus.browser.internal;

import dev.tactus.client.Acceptance;
import dev.tactus.client.ClientListener;
import dev.tactus.client.Refusal;
import dev.tactus.core.ChatLine;
import dev.tactus.core.spi.Declared;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.codec.Codec;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** Passes what a client hears to a script. */
final class ScriptListener<S extends GameState> implements ClientListener<S> {
  /** What takes effects. */
  interface EffectReceiver extends JSObject {
    boolean hears(String event);

    /** Returns whether the build made a codec for this class of effect. */
    boolean readsEffect(String className);

    void effect(String event, String className, byte @Nullable [] effect);
  }

  /** {@code typed-room.js} makes it. */
  interface Receiver extends EffectReceiver {
    void confirmed();

    void refused(int ticket, String reason, boolean certain);

    void accepted(int ticket, int askedTick, int tick);

    void input(int seat);

    void message(byte[] message);

    void chat(int seat, String name, String text);

    void chatRefused(String reason);
  }

  private final Game<S, ?> game;
  private final Receiver script;

  ScriptListener(Game<S, ?> game, Receiver script) {
    this.game = game;
    this.script = script;
  }

  static void tell(EffectReceiver script, String event, Effect effect) {
    if (!script.hears(event)) {
      return;
    }
    Class<?> type =
        effect instanceof Enum<?> constant ? constant.getDeclaringClass() : effect.getClass();
    String name = type.getName();
    script.effect(
        event, name, script.readsEffect(name) ? Declared.toBytes(Codec.of(type), effect) : null);
  }

  @Override
  public void onConfirmed(S state) {
    script.confirmed();
  }

  @Override
  public void onRefused(Refusal refusal) {
    script.refused(refusal.ticket(), refusal.reason(), refusal.certain());
  }

  @Override
  public void onAccepted(Acceptance acceptance) {
    script.accepted(acceptance.ticket(), acceptance.askedTick(), acceptance.tick());
  }

  @Override
  public void onInput(PlayerId sender) {
    script.input(sender.value());
  }

  @Override
  public void onMessage(PrivateMessage message) {
    script.message(Declared.toBytes(game.privateMessageCodec(), message));
  }

  @Override
  public void onChat(ChatLine line) {
    PlayerId seat = line.player();
    script.chat(seat == null ? -1 : seat.value(), line.name(), line.text());
  }

  @Override
  public void onChatRefused(String reason) {
    script.chatRefused(reason);
  }

  @Override
  public void onEffect(Effect effect) {
    tell(script, "effect", effect);
  }

  @Override
  public void onEffectCancelled(Effect effect) {
    tell(script, "effectCancelled", effect);
  }

  @Override
  public void onConfirmedEffect(Effect effect) {
    tell(script, "confirmedEffect", effect);
  }
}
