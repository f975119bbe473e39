package dev.tactus.browser.internal;

import dev.tactus.client.ClientListener;
import dev.tactus.client.ClientStatus;
import dev.tactus.client.Frame;
import dev.tactus.client.Refusal;
import dev.tactus.client.spi.Client;
import dev.tactus.core.ChatLine;
import dev.tactus.core.spi.Stepper;
import dev.tactus.engine.Effect;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Phase;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** Shows a client with the game's view, in the standard page. */
final class LiveSession<S extends GameState, I> extends ViewSession<S, I> {
  private final ScriptClient<S, I> source;
  private final Client<S, I> client;
  private final RoomControls<S> controls;
  private final ChatBox chat;
  private double shownTime;

  LiveSession(PageSettings<S, I> page, Screen screen, ScriptClient<S, I> source) {
    super(page, screen);
    this.source = source;
    client = source.client;
    client.addListener(new Listener(page.confirmedEffects));
    controls = new RoomControls<>(client, this);
    chat = new ChatBox(client);
  }

  @JSExport
  public void kick(int seat) {
    source.kick(seat);
  }

  /** Returns whether the game sleeps, when ticks pass but none is confirmed or predicted. */
  @JSExport
  public boolean asleep() {
    return hasFrame() && Stepper.isAsleep(current());
  }

  @Override
  @Nullable Frame<S> nextFrame() {
    Frame<S> frame = source.frame();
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
    source.wakeIfHeld(acting == null ? client.send(input) : client.send(acting, input));
  }

  @Override
  public void send(PlayerId player, I input) {
    source.wakeIfHeld(client.send(player, input));
  }

  @Override
  public void request(Request request) {
    if (acting == null) {
      client.request(request);
    } else {
      client.request(acting, request);
    }
  }

  @Override
  public void request(PlayerId player, Request request) {
    client.request(player, request);
  }

  private final class Listener implements ClientListener<S> {
    private final boolean confirmedEffects;
    private @Nullable PlayerId knownHost;

    Listener(boolean confirmedEffects) {
      this.confirmedEffects = confirmedEffects;
    }

    @Override
    public void onStatus(ClientStatus status) {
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
