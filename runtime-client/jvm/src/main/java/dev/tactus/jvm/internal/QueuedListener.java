package dev.tactus.jvm.internal;

import dev.tactus.client.Acceptance;
import dev.tactus.client.ClientListener;
import dev.tactus.client.ClientStatus;
import dev.tactus.client.Refusal;
import dev.tactus.core.ChatLine;
import dev.tactus.engine.Effect;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.codec.StateCodec;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/** Passes what a client says to a listener through an executor, in order and one call at a time. */
public final class QueuedListener<S extends GameState> implements ClientListener<S> {
  private final ClientListener<S> target;
  private final Executor executor;
  private final StateCodec<S> codec;
  private final Deque<Runnable> calls = new ArrayDeque<>();
  private final Runnable showNewest = this::showNewest;
  private boolean scheduled;

  // Two copies take turns, so that a thread which stalls makes no more of them.
  private @Nullable S newest;
  private @Nullable S shown;

  public QueuedListener(ClientListener<S> target, Executor executor, StateCodec<S> codec) {
    this.target = target;
    this.executor = executor;
    this.codec = codec;
  }

  @Override
  public void onStatus(ClientStatus status) {
    post(() -> target.onStatus(status));
  }

  @Override
  public void onRefused(Refusal refusal) {
    post(() -> target.onRefused(refusal));
  }

  @Override
  public void onAccepted(Acceptance acceptance) {
    post(() -> target.onAccepted(acceptance));
  }

  @Override
  public void onMessage(PrivateMessage message) {
    post(() -> target.onMessage(message));
  }

  @Override
  public void onChat(ChatLine line) {
    post(() -> target.onChat(line));
  }

  @Override
  public void onChatRefused(String reason) {
    post(() -> target.onChatRefused(reason));
  }

  @Override
  public void onInput(PlayerId sender) {
    post(() -> target.onInput(sender));
  }

  @Override
  public void onEffect(Effect effect) {
    post(() -> target.onEffect(effect));
  }

  @Override
  public void onEffectCancelled(Effect effect) {
    post(() -> target.onEffectCancelled(effect));
  }

  @Override
  public void onConfirmedEffect(Effect effect) {
    post(() -> target.onConfirmedEffect(effect));
  }

  @Override
  public void onConfirmed(S state) {
    synchronized (this) {
      newest = codec.copyInto(state, newest);
      calls.removeLastOccurrence(showNewest);
      calls.add(showNewest);
    }
    schedule();
  }

  private void post(Runnable call) {
    synchronized (this) {
      calls.add(call);
    }
    schedule();
  }

  private void schedule() {
    synchronized (this) {
      if (scheduled || calls.isEmpty()) {
        return;
      }
      scheduled = true;
    }
    try {
      executor.execute(this::drain);
    } catch (RejectedExecutionException shutDown) {
      synchronized (this) {
        calls.clear();
        scheduled = false;
      }
      throw shutDown;
    }
  }

  private void drain() {
    int due;
    synchronized (this) {
      due = calls.size();
    }
    try {
      // What arrives meanwhile waits its turn, or a slow listener would keep the game's thread.
      for (; due > 0; due--) {
        next().run();
      }
    } finally {
      synchronized (this) {
        scheduled = false;
      }
      schedule();
    }
  }

  private synchronized Runnable next() {
    Runnable call = calls.remove();
    if (call.equals(showNewest)) {
      S spare = shown;
      shown = newest;
      newest = spare;
    }
    return call;
  }

  private void showNewest() {
    target.onConfirmed(Objects.requireNonNull(shown));
  }
}
