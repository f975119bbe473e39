package dev.tactus.simulator.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.Event;
import dev.tactus.room.HostedGame;
import dev.tactus.simulator.SimulatedRun;
import dev.tactus.simulator.Simulator;
import dev.tactus.simulator.internal.Tally.Move;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ConvergenceTest {
  @Property(seed = "1", tries = 150)
  void everyClientConfirmsTheServersStateOnEveryTick(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 8) int players,
      @ForAll @IntRange(min = 1, max = 120) int ticksPerSecond,
      @ForAll @IntRange(max = 3) int inputDelay,
      @ForAll boolean predicted) {
    var game =
        Tally.game().ticksPerSecond(ticksPerSecond).inputDelayTicks(inputDelay).players(1, 6);
    var hosted = Tally.refereed(predicted ? game : game.withoutPrediction());

    SimulatedRun run =
        Simulator.of(hosted).withPlayers(players).withTicks(30 * ticksPerSecond).run(seed);

    assertThat(run.failure()).isEmpty();
    assertThat(run.faults()).isGreaterThanOrEqualTo(5);
  }

  @Property(seed = "2", tries = 20)
  void snapshotsRoundTrip(@ForAll long seed) {
    var table = new Table();
    var guest = table.join();
    for (Move move : RandomMessages.of(Tally_MoveCodec.INSTANCE, new SplittableRandom(seed))) {
      guest.send(move);
      table.run(50);
      byte[] bytes = TallyCodec.INSTANCE.toBytes(table.server());
      Tally read = TallyCodec.INSTANCE.fromBytes(bytes);
      assertThat(TallyCodec.INSTANCE.toBytes(read)).isEqualTo(bytes);
      assertThat(TallyCodec.INSTANCE.hash(read))
          .isEqualTo(TallyCodec.INSTANCE.hash(table.server()));
    }
    assertThat(guest.acceptances).isNotEmpty();
  }

  @Test
  void manySeedsHold() {
    Simulator.of(Tally.refereed(Tally.game())).check(0, Integer.getInteger("tactus.seeds", 50));
  }

  @Test
  void aCrowdOfSpectatorsConvergesOnFramesThatComeInBunches() {
    Simulator.of(Tally.refereed(Tally.game().players(1, 4)))
        .withPlayers(60)
        .withTicks(600)
        .check(0, 5);
  }

  @Test
  void aSeedReproducesItsRunExactly() {
    Simulator simulator = Simulator.of(Tally.refereed(Tally.game()));

    assertThat(simulator.run(7)).isEqualTo(simulator.run(7));
    assertThat(simulator.run(7).digest()).isNotEqualTo(simulator.run(8).digest());
    assertThat(simulator.run(7).appliedInputs()).isGreaterThan(200);
  }

  @Test
  void rulesThatKeepDataOutsideTheStateFail() {
    var broken =
        new Tally.Rules() {
          int handled;

          @Override
          public void handle(Tally tally, Event<Move> event) {
            super.handle(tally, event);
            tally.mix += handled++;
          }
        };

    assertThatThrownBy(() -> Simulator.of(HostedGame.of(Tally.game(broken).build())).check(0, 1))
        .hasMessageContaining("Seed 0")
        .hasMessageContaining("mix");
  }

  @Test
  void rulesWhoseValidateChangesTheStateFail() {
    var broken =
        new Tally.Rules() {
          @Override
          public void validate(Tally tally, Event<Move> event) {
            tally.random().nextInt();
          }
        };

    assertThat(Simulator.of(HostedGame.of(Tally.game(broken).build())).run(0).held()).isFalse();
  }
}
