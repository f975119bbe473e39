package dev.tactus.testkit;

import dev.tactus.client.ClientListener;
import dev.tactus.client.ClientStatus;
import dev.tactus.client.GameClient;
import dev.tactus.client.Refusal;
import dev.tactus.client.spi.Client;
import dev.tactus.engine.Effect;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A client in a {@link TestRoom}. A method that submits something runs the room until the outcome
 * is known, which takes a tick plus any input delay, and returns whether it was accepted. For
 * several inputs in one tick, send through {@link #client} and then advance the room.
 */
public final class TestPlayer<S extends GameState, I> {
  private final TestRoom<S, I> room;
  private final Client<S, I> client;
  private final List<Refusal> refusals = new ArrayList<>();
  private final List<PrivateMessage> messages = new ArrayList<>();
  private final List<Effect> effects = new ArrayList<>();

  TestPlayer(TestRoom<S, I> room, Client<S, I> client) {
    this.room = room;
    this.client = client;
    client.addListener(
        new ClientListener<>() {
          @Override
          public void onRefused(Refusal refusal) {
            refusals.add(refusal);
          }

          @Override
          public void onMessage(PrivateMessage message) {
            messages.add(message);
          }

          @Override
          public void onConfirmedEffect(Effect effect) {
            effects.add(effect);
          }
        });
  }

  /** Returns this player's seat. */
  public PlayerId id() {
    return Objects.requireNonNull(client.status().player(), "A spectator has no seat");
  }

  /** Sends an input. */
  public boolean send(I input) {
    return outcome(client.send(input));
  }

  /** Asks the referee. */
  public boolean request(Request request) {
    return outcome(client.request(request));
  }

  /** Starts a match that waits for its host. */
  public boolean start() {
    return outcome(client.start());
  }

  /** Asks to play a finished match again. */
  public boolean rematch() {
    return outcome(client.rematch());
  }

  /** Seats a bot. */
  public boolean addBot() {
    return outcome(client.addBot());
  }

  /** Gives up the seat, and runs the room until the state shows it. */
  public void leave() {
    client.close();
    room.await("the player to leave", () -> seat() == null);
  }

  /** Cuts the link, and runs the room until the player is away. The seat is held for a minute. */
  public void disconnect() {
    room.setReachable(client, false);
    room.await("the player to be away", () -> seat() == null || isAway());
  }

  /** Restores the link, and runs the room until the player is back. Fails if the seat is gone. */
  public void reconnect() {
    room.setReachable(client, true);
    awaitConnection();
    room.await("the player to be back", () -> !isAway());
  }

  /** Returns the reason for each refusal so far. */
  public List<String> refusals() {
    return refusals.stream().map(Refusal::reason).toList();
  }

  /** Returns all that the referee has told this client. */
  public List<PrivateMessage> messages() {
    return List.copyOf(messages);
  }

  /** Returns the effects of every tick that this client has seen confirmed. */
  public List<Effect> effects() {
    return List.copyOf(effects);
  }

  /** Returns the client itself, for its frames, its status and whatever else it can do. */
  public GameClient<S, I> client() {
    return client;
  }

  void awaitConnection() {
    room.await(
        "a connection", () -> client.status().connected() || client.status().closeReason() != null);
    ClientStatus status = client.status();
    if (status.closeReason() != null) {
      throw new AssertionError("Not let in (" + status.closeReason() + "): " + status.detail());
    }
  }

  private boolean outcome(int ticket) {
    room.await("the server's answer", () -> client.status().pending() == 0);
    return refusals.stream().noneMatch(refusal -> refusal.ticket() == ticket);
  }

  private @Nullable Player seat() {
    PlayerId id = client.status().player();
    return id == null ? null : room.state().player(id);
  }

  private boolean isAway() {
    Player seat = seat();
    return seat != null && seat.away();
  }
}
