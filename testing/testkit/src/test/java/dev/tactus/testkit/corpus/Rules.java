package dev.tactus.testkit.corpus;

import dev.tactus.engine.Engine;
import dev.tactus.engine.Event;
import dev.tactus.engine.Game;
import dev.tactus.engine.ServerEvent;
import dev.tactus.engine.Setup;
import dev.tactus.testkit.corpus.Yard.Push;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** An engine put together from lambdas, so that a game takes a few lines. */
public final class Rules implements Engine<Yard, Push> {
  private Consumer<Yard> setUp = yard -> {};
  private Consumer<Yard> update = yard -> {};
  private BiConsumer<Yard, Event<Push>> validate = (yard, event) -> {};
  private BiConsumer<Yard, Event<Push>> handle = (yard, event) -> {};
  private BiConsumer<Yard, ServerEvent> serverEvent = (yard, event) -> {};

  public Rules onSetUp(Consumer<Yard> step) {
    setUp = step;
    return this;
  }

  public Rules onUpdate(Consumer<Yard> step) {
    update = step;
    return this;
  }

  public Rules onValidate(BiConsumer<Yard, Event<Push>> step) {
    validate = step;
    return this;
  }

  public Rules onHandle(BiConsumer<Yard, Event<Push>> step) {
    handle = step;
    return this;
  }

  public Rules onServerEvent(BiConsumer<Yard, ServerEvent> step) {
    serverEvent = step;
    return this;
  }

  public Game<Yard, Push> game() {
    return Game.builder("yard", YardCodec.INSTANCE, Yard_PushCodec.INSTANCE)
        .serverEvents(Yard_GustCodec.INSTANCE)
        .engine(this)
        .build();
  }

  @Override
  public void setUp(Yard yard, Setup settings) {
    setUp.accept(yard);
  }

  @Override
  public void update(Yard yard) {
    update.accept(yard);
  }

  @Override
  public void validate(Yard yard, Event<Push> event) {
    validate.accept(yard, event);
  }

  @Override
  public void handle(Yard yard, Event<Push> event) {
    handle.accept(yard, event);
  }

  @Override
  public void handleServerEvent(Yard yard, ServerEvent event) {
    serverEvent.accept(yard, event);
  }
}
