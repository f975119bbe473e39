package dev.tactus.browser.internal;

import dev.tactus.browser.spi.LocalServer;
import dev.tactus.client.ClientListener;
import dev.tactus.client.ClientStatus;
import dev.tactus.client.Frame;
import dev.tactus.client.JoinOptions;
import dev.tactus.client.spi.Client;
import dev.tactus.client.spi.DatagramUse;
import dev.tactus.client.spi.Uplink;
import dev.tactus.core.CloseReason;
import dev.tactus.core.Seating;
import dev.tactus.core.spi.Declared;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.engine.GameState;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.Request;
import dev.tactus.fingerprint.Fingerprint;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSIndexer;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * The client as scripts see it, with no page: {@code client.js} brings the bytes and the timer. The
 * standard page and a game's npm package are both built on it.
 */
final class ScriptClient<S extends GameState, I> {
  /** A script's object, to be filled. */
  interface Fields extends JSObject {
    @JSIndexer
    void put(String name, double value);

    @JSIndexer
    void put(String name, boolean value);

    @JSIndexer
    void put(String name, @Nullable String value);
  }

  final Client<S, I> client;
  private final PageSettings<S, I> page;
  private final @Nullable LocalServer<S, I> localServer;
  private final StateFeed<S> feed;
  private final ClientShell shell;

  ScriptClient(
      PageSettings<S, I> page, ClientShell shell, @Nullable LocalServer<S, I> localServer) {
    this.page = page;
    this.shell = shell;
    this.localServer = localServer;
    feed = new StateFeed<>(page.game.stateCodec());
    byte[] roomOptions = shell.getOptions();
    var options =
        new JoinOptions(
            new Seating(Seating.Kind.valueOf(shell.getSeating()), shell.getRoom()),
            shell.getName(),
            shell.isSpectator(),
            roomOptions != null
                ? Declared.codec(page.game.optionsCodec()).fromBytes(roomOptions)
                : page.variants.get(shell.getVariant()),
            /* token= */ "",
            shell.getSecret(),
            shell.getDevice());
    client =
        localServer != null
            ? localServer.join(options)
            : new Client<>(
                page.game,
                Fingerprint.of(page.game),
                shell.getAddress(),
                options,
                new ShellUplink(shell),
                System::nanoTime);
    client.datagrams(DatagramUse.valueOf(shell.getDatagramUse()));
    client.addListener(
        new ClientListener<>() {
          @Override
          public void onStatus(ClientStatus status) {
            shell.changed();
          }
        });
  }

  /**
   * Does what is due, and returns the milliseconds until more is, or -1 if nothing ever will be.
   */
  @JSExport
  public double advance() {
    client.advance();
    long deadline = localServer != null ? localServer.advance() : client.deadlineNanos();
    return deadline == Client.NO_DEADLINE ? -1 : Math.max(0, (deadline - System.nanoTime()) / 1e6);
  }

  @JSExport
  public void opened(String token) {
    client.renewToken(token);
    client.opened();
  }

  @JSExport
  public void received(Int8Array message) {
    client.received(message.copyToJavaArray());
  }

  @JSExport
  public void receivedDatagram(Int8Array datagram) {
    client.receivedDatagram(datagram.copyToJavaArray());
  }

  @JSExport
  public void lost() {
    client.lost();
  }

  /** Sends an input for a local player, or for the client's own seat if that is -1. */
  @JSExport
  public int send(byte[] bytes, int seat) {
    I input = page.game.inputCodec().fromBytes(bytes);
    return seat < 0 ? client.send(input) : client.send(new PlayerId(seat), input);
  }

  @JSExport
  public int request(byte[] bytes, int seat) {
    Request request = Declared.codec(page.game.requestCodec()).fromBytes(bytes);
    return seat < 0 ? client.request(request) : client.request(new PlayerId(seat), request);
  }

  @JSExport
  public int addLocalPlayer() {
    return client.addLocalPlayer();
  }

  @JSExport
  public int start() {
    return client.start();
  }

  @JSExport
  public int rematch() {
    return client.rematch();
  }

  @JSExport
  public int addBot() {
    return client.addBot();
  }

  @JSExport
  public int kick(int seat) {
    return client.kick(new PlayerId(seat));
  }

  @JSExport
  public void say(String text) {
    client.say(text);
  }

  @JSExport
  public void leave() {
    client.close();
  }

  /** Writes the status. A seat that is null is left out. */
  @JSExport
  public void status(Fields into, Fields heldUntilTick) {
    ClientStatus now = client.status();
    CloseReason reason = now.closeReason();
    into.put("state", now.state().name());
    into.put("connected", now.connected());
    into.put("detail", now.detail());
    into.put("closeReason", reason == null ? null : reason.name());
    into.put("room", now.room());
    into.put("roomId", (double) now.roomId()); // A double holds every number that a store gives.
    into.put("privateRoom", now.privateRoom());
    into.put("hasBots", now.hasBots());
    into.put("hasChat", now.hasChat());
    putSeat(into, "player", now.player());
    putSeat(into, "host", now.host());
    into.put("confirmedTick", now.confirmedTick());
    into.put("predictedTick", now.predictedTick());
    into.put("checkedTick", now.checkedTick());
    into.put("checkedHash", now.checkedHash());
    into.put("desyncs", now.desyncs());
    into.put("rollbacks", now.rollbacks());
    into.put("roundTripMillis", now.roundTripMillis());
    into.put("pending", now.pending());
    if (now.datagrams()) {
      into.put("transport", "webtransport");
    }
    now.heldUntilTick()
        .forEach((seat, tick) -> heldUntilTick.put(String.valueOf(seat.value()), tick));
  }

  private static void putSeat(Fields into, String name, @Nullable PlayerId seat) {
    if (seat != null) {
      into.put(name, seat.value());
    }
  }

  /** Gives a script what to draw now, if there is anything yet. */
  @JSExport
  public void showFrame(StateFeed.Receiver script) {
    Frame<S> frame = frame();
    if (frame != null) {
      feed.show(frame, script);
    }
  }

  @JSExport
  public byte[] confirmedState() {
    return page.game.stateCodec().toBytes(Objects.requireNonNull(client.confirmedState()));
  }

  @JSExport
  public void listen(ScriptListener.Receiver script) {
    client.addListener(new ScriptListener<>(page.game, script));
  }

  /** Tells a script the private messages that are current. */
  @JSExport
  public void repeatMessages(ScriptListener.Receiver script) {
    client.currentMessages().forEach(new ScriptListener<>(page.game, script)::onMessage);
  }

  /** Shows this client with the game's view. */
  @JSExport
  public LiveSession<S, I> show(Screen screen) {
    return new LiveSession<>(page, screen, this);
  }

  /** An input with no ticket is continuous, and waits for a timer that the script must set. */
  void wakeIfHeld(int ticket) {
    if (ticket == 0) {
      shell.wake();
    }
  }

  @Nullable Frame<S> frame() {
    if (localServer != null) {
      localServer.advance(); // No socket announces what a view has sent.
    }
    return client.frame();
  }

  private record ShellUplink(ClientShell shell) implements Uplink {
    @Override
    public void connect(String address) {
      shell.connect(address);
    }

    @Override
    public void send(byte[] message) {
      shell.send(Int8Array.copyFromJavaArray(message));
    }

    @Override
    public void disconnect() {
      shell.disconnect();
    }

    @Override
    public void openDatagrams(ServerMessage.DatagramOffer offer) {
      shell.openDatagrams(offer.ticket(), Int8Array.copyFromJavaArray(offer.certificateHash()));
    }

    @Override
    public void sendDatagram(byte[] datagram) {
      shell.sendDatagram(Int8Array.copyFromJavaArray(datagram));
    }

    @Override
    public void closeDatagrams() {
      shell.closeDatagrams();
    }
  }
}
