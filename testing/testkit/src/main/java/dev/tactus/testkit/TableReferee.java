package dev.tactus.testkit;

import dev.tactus.core.internal.Declared;
import dev.tactus.engine.GameState;
import dev.tactus.engine.InvalidEvent;
import dev.tactus.engine.PlayerId;
import dev.tactus.engine.PrivateMessage;
import dev.tactus.engine.Request;
import dev.tactus.engine.ServerEvent;
import dev.tactus.room.HostedGame.Refereeing;
import dev.tactus.room.RefereeContext;
import dev.tactus.testkit.internal.Coverage;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a referee while a match is generated. A real room would not do: it hides what the rules
 * throw, and cannot say which inputs they would accept.
 */
final class TableReferee<S extends GameState, P> implements RefereeContext<S, P> {
  private final Table<S, ?> table;
  private final Refereeing<S, P> refereeing;
  private final Random random;
  private final BiConsumer<PlayerId, PrivateMessage> inbox;
  private final List<Runnable> deeds = new ArrayList<>();
  private final Queue<Consumer<RefereeContext<S, P>>> posted = new ConcurrentLinkedQueue<>();
  private P secrets;
  private int acceptedRequests;
  private int eventsSinceRequest;
  private String lastRefusal = "";

  TableReferee(
      Table<S, ?> table,
      Refereeing<S, P> refereeing,
      long seed,
      BiConsumer<PlayerId, PrivateMessage> inbox) {
    this.table = table;
    this.refereeing = refereeing;
    this.inbox = inbox;
    random = new Random(seed);
    secrets = refereeing.secrets().create();
  }

  void runTick() {
    for (int left = posted.size(); left > 0; left--) {
      call("the referee", posted.remove());
    }
    call("the referee", refereeing.referee()::onTick);
  }

  void answer(PlayerId sender, Request request) {
    call(
        "the referee's answer to " + request + " from " + sender,
        room -> {
          try {
            refereeing.referee().onRequest(room, sender, request);
            acceptedRequests++;
          } catch (InvalidEvent refused) {
            lastRefusal = String.valueOf(refused.getMessage());
            throw refused;
          }
        });
  }

  void reportTo(Coverage coverage) {
    coverage.addRequests(acceptedRequests, eventsSinceRequest, lastRefusal);
  }

  private void call(String who, Consumer<RefereeContext<S, P>> callback) {
    deeds.clear();
    table.consult(
        who,
        () -> {
          byte[] before = refereeing.secrets().toBytes(secrets);
          try {
            callback.accept(this);
          } catch (InvalidEvent refused) {
            secrets = refereeing.secrets().fromBytes(before);
            deeds.clear();
          }
          refereeing.secrets().checkTree(secrets);
        });
    deeds.forEach(Runnable::run);
  }

  @Override
  public String name() {
    return "generated";
  }

  @Override
  public S state() {
    return table.state;
  }

  @Override
  public P secrets() {
    return secrets;
  }

  @Override
  public Random random() {
    return random;
  }

  @Override
  public @Nullable String user(PlayerId player) {
    return null;
  }

  @Override
  public void issue(ServerEvent event) {
    ServerEvent sent = Declared.asSent(table.game.serverEventCodec(), event);
    deeds.add(
        () -> {
          eventsSinceRequest += acceptedRequests > 0 ? 1 : 0;
          table.issue(sent);
        });
  }

  @Override
  public void tell(PlayerId player, PrivateMessage message) {
    PrivateMessage sent = Declared.asSent(table.game.privateMessageCodec(), message);
    deeds.add(() -> inbox.accept(player, sent));
  }

  @Override
  public void wakeAt(int tick) {
    // Here the referee is called on every tick, asleep or not.
  }

  @Override
  public void post(Consumer<RefereeContext<S, P>> task) {
    posted.add(task);
  }
}
