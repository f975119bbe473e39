package dev.tactus.testkit;

import dev.tactus.core.Bot;
import dev.tactus.core.spi.TickEvent;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import dev.tactus.engine.RoomEvent;
import dev.tactus.room.HostedGame;
import dev.tactus.room.Referee;
import dev.tactus.room.RefereeContext;
import dev.tactus.testkit.Fault.Kind;
import dev.tactus.testkit.internal.Coverage;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Watches a game's bots and referee, which may neither throw nor change the state. A room would
 * only log the one and not notice the other.
 */
final class ServerCodeWatch<S extends GameState, I> {
  private final Game<S, I> game;
  private @Nullable Consumer<Inspector<S, I>> firstFault;
  private int acceptedRequests;
  private int eventsSinceRequest;
  private String lastRefusal = "";

  ServerCodeWatch(Game<S, I> game) {
    this.game = game;
  }

  HostedGame<S, I> around(HostedGame<S, I> hosted) {
    Supplier<? extends Bot<S, I>> bots = hosted.bots();
    HostedGame<S, I> watched = bots == null ? hosted : hosted.withBots(() -> around(bots));
    return hosted.refereeing() == null ? watched : refereed(watched, hosted.refereeing());
  }

  /** Throws the {@link Fault} of the first misconduct, if there has been any. */
  void requireGoodConduct(Supplier<Inspector<S, I>> inspector) {
    if (firstFault != null) {
      firstFault.accept(inspector.get());
    }
  }

  void threw(String who, Throwable thrown) {
    note(
        inspector -> {
          throw inspector.threw(Kind.SERVER_CODE_THROWS, thrown, "in " + who);
        });
  }

  void sealed(List<TickEvent<I>> events) {
    for (TickEvent<I> event : events) {
      if (acceptedRequests > 0
          && event instanceof TickEvent.FromServer<I> issued
          && !(issued.event() instanceof RoomEvent)) {
        eventsSinceRequest++;
      }
    }
  }

  void reportTo(Coverage coverage) {
    coverage.addRequests(acceptedRequests, eventsSinceRequest, lastRefusal);
  }

  private Bot<S, I> around(Supplier<? extends Bot<S, I>> maker) {
    return new Bot<>() {
      private final Bot<S, I> bot = maker.get();

      @Override
      public void act(S state, PlayerId me, Controls<I> controls) {
        consult("a bot", state, false, () -> bot.act(state, me, controls));
      }

      @Override
      public void onMessage(PrivateMessage message) {
        try {
          bot.onMessage(message);
        } catch (RuntimeException thrown) {
          threw("a bot", thrown);
        }
      }
    };
  }

  private <P> HostedGame<S, I> refereed(HostedGame<S, I> hosted, HostedGame.Refereeing<S, P> own) {
    return hosted.withReferee(
        own.secrets(),
        new Referee<>() {
          @Override
          public void onTick(RefereeContext<S, P> room) {
            call("the referee", room, () -> own.referee().onTick(room));
          }

          @Override
          public void onRequest(RefereeContext<S, P> room, PlayerId sender, Request request) {
            try {
              String who = "the referee's answer to " + request + " from " + sender;
              call(who, room, () -> own.referee().onRequest(room, sender, request));
              acceptedRequests++;
            } catch (InvalidEvent refused) {
              lastRefusal = String.valueOf(refused.getMessage());
              throw refused;
            }
          }

          private void call(String who, RefereeContext<S, P> room, Runnable callback) {
            consult(
                who,
                room.state(),
                true,
                () -> {
                  callback.run();
                  own.secrets().checkTree(room.secrets());
                });
          }
        });
  }

  private void consult(String who, S state, boolean mayRefuse, Runnable code) {
    byte[] before = game.stateCodec().toBytes(state);
    try {
      code.run();
    } catch (RuntimeException thrown) {
      if (!mayRefuse || !(thrown instanceof InvalidEvent)) {
        threw(who, thrown);
      }
      throw thrown;
    } finally {
      byte[] after = game.stateCodec().toBytes(state);
      if (!Arrays.equals(before, after)) {
        note(
            inspector ->
                inspector.unchanged(before, game.stateCodec().fromBytes(after), Kind.READER, who));
      }
    }
  }

  private void note(Consumer<Inspector<S, I>> fault) {
    firstFault = firstFault == null ? fault : firstFault;
  }
}
