package dev.tactus.browser.internal;

import dev.tactus.browser.spi.LocalServer;
import dev.tactus.client.ClientListener;
import dev.tactus.client.ClientStatus;
import dev.tactus.client.Frame;
import dev.tactus.client.JoinOptions;
import dev.tactus.client.Refusal;
import dev.tactus.client.spi.Client;
import dev.tactus.client.spi.Uplink;
import dev.tactus.core.ChatLine;
import dev.tactus.core.CloseReason;
import dev.tactus.core.Seating;
import dev.tactus.core.spi.Stepper;
import dev.tactus.engine.Effect;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import dev.tactus.fingerprint.Fingerprint;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** The browser's shell around the client: {@code live.js} brings the bytes and the timer. */
final class LiveSession<S extends GameState, I> extends ViewSession<S, I> {
  private final Client<S, I> client;
  private final RoomControls<S> controls;
  private final ChatBox chat;
  private final @Nullable LocalServer<S, I> localServer;
  private double shownTime;

  LiveSession(
      PageSettings<S, I> page,
      Screen screen,
      PageShell shell,
      @Nullable LocalServer<S, I> localServer) {
    super(page, screen);
    this.localServer = localServer;
    var seating = new Seating(Seating.Kind.valueOf(shell.getSeating()), shell.getRoom());
    var options =
        new JoinOptions(
            seating,
            shell.getName(),
            shell.isWatch(),
            page.variants.get(shell.getVariant()),
            shell.getToken(),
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
    client.addListener(new Listener(shell, page.confirmedEffects));
    controls = new RoomControls<>(client, this);
    chat = new ChatBox(client);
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
  public void opened() {
    client.opened();
  }

  @JSExport
  public void received(Int8Array message) {
    client.received(message.copyToJavaArray());
  }

  @JSExport
  public void lost() {
    client.lost();
  }

  @JSExport
  public void leave() {
    client.close();
  }

  @JSExport
  public void kick(int seat) {
    client.kick(new PlayerId(seat));
  }

  @JSExport
  public JSObject status() {
    ClientStatus now = client.status();
    PlayerId player = now.player();
    return status(
        now.connected(),
        player == null ? -1 : player.value(),
        now.confirmedTick(),
        now.predictedTick(),
        now.checkedTick(),
        now.checkedHash(),
        now.desyncs());
  }

  @JSBody(
      params = {"connected", "player", "confirmed", "predicted", "checked", "hash", "desyncs"},
      script =
          """
          return {
            connected: !!connected,
            player: player < 0 ? null : player,
            confirmedTick: confirmed,
            predictedTick: predicted,
            checkedTick: checked,
            checkedHash: checked ? (hash >>> 0).toString(16).padStart(8, '0') : null,
            desyncs: desyncs
          };""")
  private static native JSObject status(
      boolean connected,
      int player,
      int confirmed,
      int predicted,
      int checked,
      int hash,
      int desyncs);

  /** A double holds every number that a store gives, and is a plain number to a script. */
  @JSExport
  public double roomId() {
    return (double) client.status().roomId();
  }

  @JSExport
  public int roundTripMillis() {
    return client.status().roundTripMillis();
  }

  /** Returns whether the game sleeps, when ticks pass but none is confirmed or predicted. */
  @JSExport
  public boolean asleep() {
    return hasFrame() && Stepper.isAsleep(current());
  }

  @JSExport
  public int rollbacks() {
    return client.status().rollbacks();
  }

  @Override
  @Nullable Frame<S> nextFrame() {
    if (localServer != null) {
      localServer.advance(); // No socket announces what the view has sent.
    }
    Frame<S> frame = client.frame();
    if (frame != null && (!hasFrame() || client.status().state() == ClientStatus.State.CONNECTED)) {
      shownTime = frame.time();
    }
    return frame;
  }

  /** Stands still while the room is out of reach, since its own clock may have stopped. */
  @Override
  public double time() {
    return shownTime;
  }

  @Override
  void describeRoom() {
    controls.describe(card, panel);
    chat.describe(panel);
  }

  @Override
  boolean canSteer() {
    PlayerId me = me();
    Player player = me == null ? null : current().player(me);
    Phase phase = current().phase();
    return (phase == Phase.RUNNING || (phase == Phase.WAITING && client.game().readiness() != null))
        && player != null
        && !player.away()
        && client.status().connected();
  }

  @Override
  @Nullable PlayerId host() {
    return client.status().host();
  }

  @Override
  boolean mayKick(Player player) {
    return controls.mayKick(player);
  }

  @Override
  public void send(I input) {
    client.send(input);
  }

  @Override
  public void request(Request request) {
    client.request(request);
  }

  private record ShellUplink(PageShell shell) implements Uplink {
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
  }

  private final class Listener implements ClientListener<S> {
    private final PageShell shell;
    private final boolean confirmedEffects;
    private @Nullable PlayerId knownHost;

    Listener(PageShell shell, boolean confirmedEffects) {
      this.shell = shell;
      this.confirmedEffects = confirmedEffects;
    }

    @Override
    public void onStatus(ClientStatus status) {
      CloseReason reason = status.closeReason();
      shell.changed(
          status.state().name(),
          reason == null ? "" : reason.name(),
          status.detail(),
          status.room());
      announceNewHost();
    }

    @Override
    public void onConfirmed(S state) {
      String departure = lineup.follow(state);
      if (!departure.isEmpty()) {
        toast(departure);
      }
      announceNewHost();
    }

    /** The word of a new host and the tick that seats that player can come in either order. */
    private void announceNewHost() {
      ClientStatus status = client.status();
      Player host = lineup.seated(status.host());
      if (host != null && !host.id().equals(knownHost)) {
        if (knownHost != null) {
          boolean mine = host.id().equals(status.player());
          toast((mine ? "You are" : Lineup.nameOf(host) + " is") + " the host now.");
        }
        knownHost = host.id();
      }
    }

    @Override
    public void onRefused(Refusal refusal) {
      toast(refusal.reason());
    }

    @Override
    public void onChat(ChatLine line) {
      chat.add(line);
    }

    @Override
    public void onChatRefused(String reason) {
      toast(reason);
    }

    @Override
    public void onMessage(PrivateMessage message) {
      tellView(() -> view.privateMessage(LiveSession.this, message));
    }

    @Override
    public void onEffect(Effect effect) {
      if (!confirmedEffects && hasFrame()) {
        view.effect(LiveSession.this, effect);
      }
    }

    @Override
    public void onEffectCancelled(Effect effect) {
      if (!confirmedEffects && hasFrame()) {
        view.cancel(LiveSession.this, effect);
      }
    }

    @Override
    public void onConfirmedEffect(Effect effect) {
      if (confirmedEffects && hasFrame()) {
        view.effect(LiveSession.this, effect);
      }
    }
  }
}
