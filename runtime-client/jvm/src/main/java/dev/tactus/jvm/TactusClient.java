package dev.tactus.jvm;

import dev.tactus.client.ClientListener;
import dev.tactus.client.ClientStatus;
import dev.tactus.client.Frame;
import dev.tactus.client.GameClient;
import dev.tactus.client.JoinOptions;
import dev.tactus.client.spi.Client;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.jvm.internal.ClientRunner;
import dev.tactus.jvm.internal.QueuedListener;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * A client on the JVM. Any thread may call it. All clients share a few daemon threads, on which
 * listeners are mostly called, so a listener must not block unless it has an executor.
 */
public final class TactusClient<S extends GameState, I> implements GameClient<S, I> {
  private final ClientRunner<S, I> shell;

  private TactusClient(ClientRunner<S, I> shell) {
    this.shell = shell;
  }

  /**
   * Joins by quick match, and waits until it has a seat.
   *
   * @param address such as {@code http://localhost:8080}; {@code ws} and {@code wss} do as well
   * @throws JoinFailure if the server refuses, or does not answer within about ten seconds
   */
  public static <S extends GameState, I> TactusClient<S, I> join(Game<S, I> game, String address) {
    return join(game, address, JoinOptions.defaults());
  }

  /** Like {@link #join(Game, String)}, with a choice of room, name and more. */
  public static <S extends GameState, I> TactusClient<S, I> join(
      Game<S, I> game, String address, JoinOptions options) {
    return connect(game, address, options, Transport.AUTO).awaitJoined();
  }

  /** Starts to join, and returns at once. */
  public static <S extends GameState, I> TactusClient<S, I> connect(
      Game<S, I> game, String address, JoinOptions options, Transport transport) {
    return new TactusClient<>(ClientRunner.start(game, address, options, transport));
  }

  /**
   * Returns a future that completes when it is first in its room, or with a {@link JoinFailure}.
   */
  public CompletableFuture<Void> joined() {
    return shell.joined().copy();
  }

  /**
   * Waits until it is first in its room.
   *
   * @throws JoinFailure if it never will be
   */
  public TactusClient<S, I> awaitJoined() {
    try {
      shell.joined().join();
      return this;
    } catch (CompletionException e) {
      throw e.getCause() instanceof JoinFailure failure
          ? new JoinFailure(failure.reason(), String.valueOf(failure.getMessage()))
          : e;
    }
  }

  /** Returns how many bytes of TCP payload it has received, over all its connections. */
  public long bytesReceived() {
    return shell.bytesReceived();
  }

  @Override
  public Game<S, I> game() {
    return shell.call(Client::game);
  }

  @Override
  public int send(I input) {
    return shell.call(client -> client.send(input));
  }

  @Override
  public int request(Request request) {
    return shell.call(client -> client.request(request));
  }

  @Override
  public int send(PlayerId player, I input) {
    return shell.call(client -> client.send(player, input));
  }

  @Override
  public int request(PlayerId player, Request request) {
    return shell.call(client -> client.request(player, request));
  }

  @Override
  public int addLocalPlayer() {
    return shell.call(Client::addLocalPlayer);
  }

  @Override
  public int start() {
    return shell.call(Client::start);
  }

  @Override
  public int rematch() {
    return shell.call(Client::rematch);
  }

  @Override
  public int addBot() {
    return shell.call(Client::addBot);
  }

  @Override
  public int kick(PlayerId player) {
    return shell.call(client -> client.kick(player));
  }

  @Override
  public void say(String text) {
    shell.run(client -> client.say(text));
  }

  @Override
  public void renewToken(String token) {
    shell.run(client -> client.renewToken(token));
  }

  @Override
  public @Nullable Frame<S> frame() {
    return shell.<@Nullable Frame<S>>call(Client::frame);
  }

  @Override
  public @Nullable S confirmedState() {
    return shell.<@Nullable S>call(Client::confirmedState);
  }

  @Override
  public ClientStatus status() {
    return shell.call(Client::status);
  }

  @Override
  public void addListener(ClientListener<S> listener) {
    shell.run(client -> client.addListener(listener));
  }

  /**
   * Adds a listener that is called through {@code executor}, in order and one call at a time. Give
   * it the game's own thread, as in {@code Gdx.app::postRunnable} or {@code
   * SwingUtilities::invokeLater}. If that thread falls behind, {@link ClientListener#onConfirmed}
   * skips to the newest state; nothing else is skipped.
   */
  public void addListener(ClientListener<S> listener, Executor executor) {
    addListener(new QueuedListener<>(listener, executor, game().stateCodec()));
  }

  /**
   * Closes this client, but leaves its seat to be held as if the link had dropped. Submissions that
   * have no outcome yet may or may not take effect.
   *
   * @return the options with which a new client takes the seat back. To do so in another process,
   *     store their room and {@link JoinOptions#secret}
   */
  public JoinOptions disconnect() {
    return shell.disconnect();
  }

  /** Gives up the seat, and waits up to a second for the server to hear of it. */
  @Override
  public void close() {
    ClientRunner.closeAll(List.of(shell));
  }

  /** Closes many clients, and waits only once. */
  public static void closeAll(Collection<? extends TactusClient<?, ?>> clients) {
    ClientRunner.closeAll(clients.stream().<ClientRunner<?, ?>>map(TactusClient::shell).toList());
  }

  private ClientRunner<S, I> shell() {
    return shell;
  }
}
