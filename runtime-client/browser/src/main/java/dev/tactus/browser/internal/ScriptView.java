package dev.tactus.browser.internal;

import dev.tactus.browser.Canvas;
import dev.tactus.browser.Colors;
import dev.tactus.browser.Panel;
import dev.tactus.browser.Pointer;
import dev.tactus.browser.Scene;
import dev.tactus.browser.View;
import dev.tactus.core.spi.Declared;
import dev.tactus.engine.Effect;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.Player;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Hands a page to a view written in JavaScript, which gets states as bytes and so only a copy. */
final class ScriptView<S extends GameState, I> implements View<S, I> {
  /** {@code script-view.js} makes it. */
  interface Bridge extends StateFeed.Receiver, ScriptListener.EffectReceiver {
    void connect(JSObject context, BytesSink send, BytesSink request, TextSink toast);

    void draw();

    void steer(int dx, int dy);

    void key(String code, boolean down);

    void pointer(String action, double x, double y, String button, int finger);

    boolean wheel(double x, double y, double notches);

    void stick(int stick, double x, double y);

    /** Returns the script's colour for a seat, or nothing. */
    String color(int seat);

    String score(int seat);

    String ending();

    void privateMessage(byte[] message);
  }

  @JSFunctor
  interface BytesSink extends JSObject {
    /** Takes a message of {@code seat}, or of {@link Scene#me} if that is -1. */
    void accept(byte[] bytes, int seat);
  }

  @JSFunctor
  interface TextSink extends JSObject {
    void accept(String text);
  }

  private final Game<S, I> game;
  private final Bridge bridge;
  private final JSObject context;
  private final StateFeed<S> feed;
  private boolean connected;

  ScriptView(Game<S, I> game, Bridge bridge, JSObject context) {
    this.game = game;
    this.bridge = bridge;
    this.context = context;
    feed = new StateFeed<>(game.stateCodec());
  }

  @Override
  public void draw(Scene<S, I> scene, Canvas canvas) {
    showing(scene).draw();
  }

  @Override
  public void steer(Scene<S, I> scene, int dx, int dy) {
    showing(scene).steer(dx, dy);
  }

  @Override
  public void key(Scene<S, I> scene, String code, boolean down) {
    showing(scene).key(code, down);
  }

  @Override
  public void pointer(Scene<S, I> scene, Pointer pointer) {
    showing(scene)
        .pointer(
            pointer.action().name(),
            pointer.x(),
            pointer.y(),
            pointer.button().name(),
            pointer.finger());
  }

  @Override
  public boolean wheel(Scene<S, I> scene, double x, double y, double notches) {
    return showing(scene).wheel(x, y, notches);
  }

  @Override
  public void stick(Scene<S, I> scene, int stick, double x, double y) {
    showing(scene).stick(stick, x, y);
  }

  /** Follows {@link #draw}, which has brought the script's scene up to date. */
  @Override
  public void describe(Scene<S, I> scene, Panel panel) {
    panel.heading("Players");
    for (Player player : scene.current().players()) {
      String color = bridge.color(player.id().value());
      panel.player(
          player,
          color.isEmpty() ? Colors.of(player.id()) : color,
          bridge.score(player.id().value()));
    }
  }

  @Override
  public String ending(Scene<S, I> scene) {
    return bridge.ending();
  }

  @Override
  public void privateMessage(Scene<S, I> scene, PrivateMessage message) {
    showing(scene).privateMessage(Declared.toBytes(game.privateMessageCodec(), message));
  }

  @Override
  public void effect(Scene<S, I> scene, Effect effect) {
    feed.showUnfinished(scene, bridge);
    ScriptListener.tell(connected(scene), "effect", effect);
  }

  @Override
  public void cancel(Scene<S, I> scene, Effect effect) {
    feed.showUnfinished(scene, bridge);
    ScriptListener.tell(connected(scene), "cancel", effect);
  }

  /** Brings the script's scene up to date. */
  private Bridge showing(Scene<S, I> scene) {
    feed.show(scene, bridge);
    return connected(scene);
  }

  private Bridge connected(Scene<S, I> scene) {
    if (!connected) {
      bridge.connect(
          context,
          (bytes, seat) -> send(scene, game.inputCodec().fromBytes(bytes), seat),
          (bytes, seat) ->
              request(scene, Declared.codec(game.requestCodec()).fromBytes(bytes), seat),
          scene::toast);
    }
    connected = true;
    return bridge;
  }

  private void send(Scene<S, I> scene, I input, int seat) {
    if (seat < 0) {
      scene.send(input);
    } else {
      scene.send(new PlayerId(seat), input);
    }
  }

  private void request(Scene<S, I> scene, Request request, int seat) {
    if (seat < 0) {
      scene.request(request);
    } else {
      scene.request(new PlayerId(seat), request);
    }
  }
}
