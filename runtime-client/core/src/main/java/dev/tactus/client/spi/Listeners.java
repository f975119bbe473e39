package dev.tactus.client.spi;

import dev.tactus.client.ClientListener;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PrivateMessage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Calls a client's listeners, and keeps what they throw from leaving a tick half done. */
final class Listeners<S extends GameState> {
  private final List<ClientListener<S>> listeners = new ArrayList<>();
  private final Map<Class<?>, PrivateMessage> currentMessages = new LinkedHashMap<>();
  private @Nullable RuntimeException thrown;
  private int depth;

  void add(ClientListener<S> listener) {
    listeners.add(listener);
    currentMessages().forEach(listener::onMessage);
  }

  List<PrivateMessage> currentMessages() {
    return List.copyOf(currentMessages.values());
  }

  <T> void tell(BiConsumer<ClientListener<S>, T> method, T news) {
    depth++;
    for (int at = 0; at < listeners.size(); at++) {
      try {
        method.accept(listeners.get(at), news);
      } catch (RuntimeException failure) {
        thrown = thrown == null ? failure : thrown;
      }
    }
    depth--;
  }

  void tellMessage(PrivateMessage message) {
    currentMessages.remove(message.getClass());
    currentMessages.put(message.getClass(), message);
    tell(ClientListener::onMessage, message);
  }

  void forgetMessages() {
    currentMessages.clear();
  }

  /** Throws what a listener threw, once the client's own work is done. */
  void rethrow() {
    RuntimeException failure = thrown;
    if (failure != null && depth == 0) {
      thrown = null;
      throw failure;
    }
  }
}
