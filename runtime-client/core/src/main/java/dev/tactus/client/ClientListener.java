package dev.tactus.client;

import dev.tactus.core.ChatLine;
import dev.tactus.engine.Effect;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;

/** Hears what happens to a client. A method may use the client, and must not block. */
public interface ClientListener<S extends GameState> {
  /** The client connected, lost its link, was paused, desynced or closed. */
  default void onStatus(ClientStatus status) {}

  /** A submission was refused or dropped. */
  default void onRefused(Refusal refusal) {}

  /** A submission took effect. */
  default void onAccepted(Acceptance acceptance) {}

  /** A player's input has come from the server, so the next frame has it. It may be unconfirmed. */
  default void onInput(PlayerId sender) {}

  /** The referee told this player something. The newest of each class comes again on resuming. */
  default void onMessage(PrivateMessage message) {}

  /** Someone in the room said something, perhaps this client. */
  default void onChat(ChatLine line) {}

  /** What this client said was shown to nobody. */
  default void onChatRefused(String reason) {}

  /** The rules emitted an effect. It comes once, as early as it is known: perhaps predicted. */
  default void onEffect(Effect effect) {}

  /** An effect that {@link #onEffect} delivered was a wrong prediction. */
  default void onEffectCancelled(Effect effect) {}

  /** The rules emitted an effect in a confirmed tick. It comes once and is never cancelled. */
  default void onConfirmedEffect(Effect effect) {}

  /** The server confirmed a tick or sent a snapshot. Read {@code state} only during this call. */
  default void onConfirmed(S state) {}
}
