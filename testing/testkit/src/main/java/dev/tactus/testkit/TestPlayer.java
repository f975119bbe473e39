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
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A client in a {@link TestRoom}. A method that submits something runs the room until the outcome
 * is known, which takes a tick plus any input delay, and returns whether it was accepted. For
 * several inputs in one tick, send through {@link #client} and then advance the room.
 */
public final class TestPlayer<S extends GameState, I> {
  private final TestRoom<S, I> room;
  private final Client<S, I> client;
  private final List<Refusal> refusals;
  private final List<PrivateMessage> messages;
  private final List<Effect> effects;

  /** Null unless this is another local player of the client. */
  private final @Nullable PlayerId companion;

  private TestPlayer(TestPlayer<S, I> holder, PlayerId companion) {
    room = holder.room;
    client = holder.client;
    refusals = holder.refusals;
    messages = holder.messages;
    effects = holder.effects;
    this.companion = companion;
  }

  TestPlayer(TestRoom<S, I> room, Client<S, I> client) {
    this.room = room;
    this.client = client;
    refusals = new ArrayList<>();
    messages = new ArrayList<>();
    effects = new ArrayList<>();
    companion = null;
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
    return companion != null
        ? companion
        : Objects.requireNonNull(client.status().player(), "A spectator has no seat");
  }

  /**
   * Sends an input. A continuous one that has not changed, or must wait for the start, counts as
   * accepted.
   */
  public boolean send(I input) {
    return outcome(() -> companion == null ? client.send(input) : client.send(companion, input));
  }

  /** Asks the referee. */
  public boolean request(Request request) {
    return outcome(
        () -> companion == null ? client.request(request) : client.request(companion, request));
  }

  /** Starts a match that waits for its host. */
  public boolean start() {
    return outcome(client::start);
  }

  /** Asks to play a finished match again. */
  public boolean rematch() {
    return outcome(client::rematch);
  }

  /** Seats a bot. */
  public boolean addBot() {
    return outcome(client::addBot);
  }

  /** Seats another player on this client, with which it shares its link, refusals and messages. */
  public TestPlayer<S, I> addLocalPlayer() {
    if (!outcome(client::addLocalPlayer)) {
      throw new AssertionError("No seat: " + refusals.get(refusals.size() - 1).reason());
    }
    List<PlayerId> seats = Objects.requireNonNull(client.frame()).localPlayers();
    return new TestPlayer<>(this, seats.get(seats.size() - 1));
  }

  /** Gives up the seat, and runs the room until the state shows it. */
  public void leave() {
    if (companion == null) {
      client.close();
    } else {
      client.kick(companion);
    }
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

  private boolean outcome(IntSupplier submission) {
    int earlier = refusals.size();
    int ticket = submission.getAsInt();
    room.await("the server's answer", () -> client.status().pending() == 0);
    return refusals.stream().skip(earlier).noneMatch(refusal -> refusal.ticket() == ticket);
  }

  private @Nullable Player seat() {
    PlayerId id = companion == null ? client.status().player() : companion;
    return id == null ? null : room.state().player(id);
  }

  private boolean isAway() {
    Player seat = seat();
    return seat != null && seat.away();
  }
}
