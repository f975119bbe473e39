package dev.tactus.client.spi;

import dev.tactus.client.ClientListener;
import dev.tactus.client.ClientStatus.State;
import dev.tactus.core.ChatLine;
import dev.tactus.core.CloseReason;
import dev.tactus.core.spi.FrameCodec;
import dev.tactus.core.spi.wire.ClientMessage;
import dev.tactus.core.spi.wire.ClientMessage.Hello;
import dev.tactus.core.spi.wire.Parts;
import dev.tactus.core.spi.wire.ServerMessage;
import dev.tactus.core.spi.wire.ServerMessage.Attendance;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.codec.MalformedData;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps a session connected: says hello, routes what arrives, notices silence, and dials again. */
final class Connector {
  private static final double OPEN_TIMEOUT_MILLIS = 5_000;
  private static final double WELCOME_TIMEOUT_MILLIS = 20_000;

  private enum Step {
    WAITING,
    OPENING,
    GREETING,
    IN_ROOM,
    CLOSED
  }

  final Pinger pinger = new Pinger();
  double silenceMillis = 3_000;
  String detail = "";
  @Nullable CloseReason closeReason;
  long roomId;
  boolean privateRoom;
  boolean hasBots;
  boolean hasChat;
  @Nullable PlayerId host;
  Map<PlayerId, Integer> heldUntilTick = Map.of();

  private final Participation<?, ?> session;
  private final ShortcutUplink uplink;
  private final Dialer dialer;
  private final Runnable onChange;
  private Hello hello;
  private Parts parts = new Parts();
  private Step step = Step.WAITING;
  private boolean paused;
  private double dialAtMillis;
  private double heardMillis;
  private int reportedRollbacks;

  Connector(
      Participation<?, ?> session,
      ShortcutUplink uplink,
      String address,
      Hello hello,
      Runnable onChange) {
    this.session = session;
    this.uplink = uplink;
    this.hello = hello;
    this.onChange = onChange;
    dialer = new Dialer(address, hello.secret().hashCode());
  }

  State state() {
    return switch (step) {
      case CLOSED -> State.CLOSED;
      case IN_ROOM -> paused ? State.PAUSED : State.CONNECTED;
      case WAITING, OPENING, GREETING -> hello.resuming() ? State.RECONNECTING : State.CONNECTING;
    };
  }

  String room() {
    return hello.seating().room();
  }

  boolean isInRoom() {
    return step == Step.IN_ROOM;
  }

  /** Returns the room's time at which a message sent now arrives, or NaN if there is no telling. */
  double arrivalMillis(double nowMillis) {
    return paused || step == Step.CLOSED || pinger.clock.samples() == 0
        ? Double.NaN
        : pinger.clock.roomMillis(nowMillis, uplink.marginMillis(nowMillis));
  }

  double deadlineMillis() {
    return switch (step) {
      case WAITING -> dialAtMillis;
      case OPENING -> heardMillis + OPEN_TIMEOUT_MILLIS;
      case GREETING -> heardMillis + WELCOME_TIMEOUT_MILLIS;
      case IN_ROOM ->
          pinger.isAwaitingPong()
              ? Math.max(heardMillis, pinger.sentMillis())
                  + silenceMillis
                  + 2.0 * pinger.roundTripMillis()
              : Math.max(0, pinger.nextPingMillis(session.isResting()));
      case CLOSED -> Double.POSITIVE_INFINITY;
    };
  }

  void advance(double nowMillis) {
    if (nowMillis < deadlineMillis()) {
      return;
    }
    if (step == Step.WAITING) {
      step = Step.OPENING;
      heardMillis = nowMillis;
      uplink.connect(dialer.address());
    } else if (step == Step.IN_ROOM && !pinger.isAwaitingPong()) {
      ping(nowMillis);
    } else {
      retry("The server does not answer.", "", nowMillis);
    }
  }

  void opened(double nowMillis) {
    if (step == Step.OPENING) {
      step = Step.GREETING;
      heardMillis = nowMillis;
      parts = new Parts();
      uplink.send(hello.toBytes());
    }
  }

  void lost(double nowMillis) {
    if (step != Step.WAITING && step != Step.CLOSED) {
      retry(
          step == Step.OPENING ? "Cannot reach the server." : "The link was lost.", "", nowMillis);
    }
  }

  void received(byte[] bytes, double nowMillis) {
    if (step != Step.GREETING && step != Step.IN_ROOM) {
      return;
    }
    heardMillis = nowMillis;
    try {
      if (!FrameCodec.isFrame(bytes)) {
        route(ServerMessage.read(bytes), nowMillis);
      } else if (step == Step.IN_ROOM) {
        noteDesyncUnless(session.frame(bytes));
        uplink.frameCame(session.receivedMillis(), nowMillis);
      }
    } catch (MalformedData malformed) {
      giveUpOn(malformed);
    }
  }

  void receivedDatagram(byte[] datagram, double nowMillis) {
    boolean first = !uplink.isActive();
    try {
      uplink.receive(datagram, nowMillis).forEach(message -> received(message, nowMillis));
    } catch (MalformedData malformed) {
      giveUpOn(malformed);
    }
    if (first && uplink.isActive()) {
      pinger.measureAfresh();
    }
  }

  private void giveUpOn(MalformedData malformed) {
    close(CloseReason.MALFORMED, "The server made no sense: " + malformed.getMessage() + ".");
  }

  private void route(ServerMessage message, double nowMillis) {
    if (message instanceof ServerMessage.Pong pong) {
      pinger.ponged(pong, nowMillis);
      uplink.cameLate(pong.lateMicros() / 1_000.0, nowMillis);
    } else if (message instanceof ServerMessage.DatagramOffer offer) {
      uplink.offered(offer, nowMillis);
    } else if (message instanceof ServerMessage.Provisional mark) {
      noteDesyncUnless(session.confirm(mark.newest(), /* provisional= */ true));
    } else if (message instanceof ServerMessage.Stored) {
      noteDesyncUnless(session.confirm(0, /* provisional= */ false));
    } else if (message instanceof ServerMessage.Outcome outcome) {
      session.outcome(outcome);
    } else if (message instanceof ServerMessage.Private told) {
      session.message(told);
    } else if (message instanceof ServerMessage.Part part) {
      byte[] whole = parts.add(part);
      if (whole != null) {
        received(whole, nowMillis);
      }
    } else if (message instanceof ServerMessage.Snapshot snapshot) {
      session.snapshot(snapshot);
    } else if (message instanceof ServerMessage.Welcome welcome) {
      welcome(welcome, nowMillis);
    } else if (message instanceof ServerMessage.Paused pause) {
      setPaused(true, pause.reason());
    } else if (message instanceof ServerMessage.Resumed) {
      pinger.restart();
      setPaused(false, "");
    } else if (message instanceof Attendance attendance) {
      attend(attendance);
    } else if (message instanceof ServerMessage.KeepWaiting waiting) {
      dialer.toldToWait(nowMillis);
      setPaused(false, waiting.detail());
    } else if (message instanceof ServerMessage.Companion companion) {
      session.presenter.addSeat(companion.player());
    } else if (message instanceof ServerMessage.Said said) {
      session.listeners.tell(ClientListener::onChat, said.line());
    } else if (message instanceof ServerMessage.NotSaid refused) {
      session.listeners.tell(ClientListener::onChatRefused, refused.reason());
    } else if (message instanceof ServerMessage.Fallbacks fallbacks) {
      dialer.fallBackOn(fallbacks.addresses());
    } else if (message instanceof ServerMessage.Closed closed) {
      if (closed.reason().isTemporary()) {
        retry(closed.detail(), closed.address(), nowMillis);
      } else {
        close(closed.reason(), closed.detail());
      }
    }
  }

  private void noteDesyncUnless(boolean agreed) {
    if (!agreed) {
      onChange.run();
    }
  }

  private void attend(Attendance attendance) {
    Map<PlayerId, Integer> absent = new LinkedHashMap<>();
    attendance.absences().forEach(each -> absent.put(each.player(), each.heldUntilTick()));
    host = attendance.host();
    heldUntilTick = Collections.unmodifiableMap(absent);
    if (step == Step.IN_ROOM) {
      onChange.run();
    }
  }

  private void welcome(ServerMessage.Welcome welcome, double nowMillis) {
    session.welcome(welcome);
    if (step != Step.GREETING) {
      return;
    }
    step = Step.IN_ROOM;
    roomId = welcome.roomId();
    privateRoom = welcome.isPrivate();
    hasBots = welcome.hasBots();
    hasChat = welcome.hasChat();
    hello = hello.resuming(welcome.room());
    dialer.succeeded();
    uplink.welcomed();
    pinger.restart();
    session.outbox.transmitAllAfter(welcome.handledThrough());
    ping(nowMillis);
    setPaused(paused, paused ? detail : "");
  }

  private void ping(double nowMillis) {
    int rollbacks = session.presenter.rollbacks - reportedRollbacks;
    reportedRollbacks += rollbacks;
    pinger.pinged(nowMillis);
    uplink.send(
        new ClientMessage.Ping(session.outbox.settledThrough(), pinger.roundTripMillis(), rollbacks)
            .toBytes());
  }

  private void setPaused(boolean paused, String reason) {
    this.paused = paused;
    detail = reason;
    onChange.run();
  }

  private void retry(String reason, String redirect, double nowMillis) {
    dialAtMillis = nowMillis + dialer.failed(redirect, nowMillis);

    if (dialer.hasGivenUp(nowMillis)) {
      close(CloseReason.UNREACHABLE, reason);
      return;
    }
    uplink.disconnect();
    pinger.connectionLost();
    step = Step.WAITING;
    if (paused) {
      pinger.restart();
    }
    setPaused(false, reason);
  }

  void renewToken(String token) {
    hello = hello.withToken(token);
  }

  void say(String text) {
    if (step == Step.IN_ROOM) {
      // Cut, so that the server refuses the line and not the connection.
      uplink.send(
          new ClientMessage.Say(text.substring(0, Math.min(text.length(), ChatLine.MAX_LENGTH + 1)))
              .toBytes());
    } else {
      session.listeners.tell(ClientListener::onChatRefused, "You are not connected.");
    }
  }

  /** Gives up the seat, if the server can still be told, and ends. */
  void leave() {
    if (step == Step.GREETING || step == Step.IN_ROOM) {
      uplink.send(new ClientMessage.Leave().toBytes());
    }
    close(CloseReason.LEFT, "You left.");
  }

  void close(CloseReason reason, String detail) {
    if (step != Step.CLOSED) {
      step = Step.CLOSED;
      closeReason = reason;
      uplink.disconnect();
      this.detail = detail;
      session.end(detail);
      onChange.run();
    }
  }
}
