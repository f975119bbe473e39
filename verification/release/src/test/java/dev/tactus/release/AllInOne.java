package dev.tactus.release;

import dev.tactus.browser.Colors;
import dev.tactus.engine.Engine;
import dev.tactus.engine.Game;
import dev.tactus.engine.PlayerId;
import dev.tactus.room.HostedGame;
import frozen.quarry.rules.Order;
import frozen.quarry.rules.Pit;
import frozen.quarry.rules.Quarry;

/** Keeps its server's and its view's constants beside its rules. Never edit it. */
final class AllInOne implements Engine<Pit, Order> {
  static final Game<Pit, Order> GAME =
      Game.builder("all", Quarry.GAME.stateCodec(), Quarry.GAME.inputCodec())
          .engine(new AllInOne())
          .build();
  static final HostedGame<Pit, Order> HOSTED =
      HostedGame.of(GAME).withSetUp((pit, setup) -> pit.sleep()).withRestartFromSnapshot();
  static final String FIRST_COLOUR = Colors.of(new PlayerId(0));

  @Override
  public void update(Pit pit) {
    pit.sleepUntil(pit.tick() + 2);
  }
}
