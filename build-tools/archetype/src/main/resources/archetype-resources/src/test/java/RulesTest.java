package ${package};

import static org.junit.jupiter.api.Assertions.assertEquals;

import ${package}.rules.Steer;
import ${package}.server.Main;
import dev.tactus.engine.Phase;
import dev.tactus.testkit.BrowserReplay;
import dev.tactus.testkit.Determinism;
import dev.tactus.testkit.Matches;
import dev.tactus.testkit.TestRoom;
import java.util.List;
import org.junit.jupiter.api.Test;

class RulesTest {
  @Test
  void peersAgree() {
    Determinism.check(Matches.of(Main.HOSTED));
  }

  @Test
  void aBrowserAgrees() {
    BrowserReplay.check(Matches.of(Main.HOSTED).count(10));
  }

  @Test
  void aLeapIsRefused() {
    var room = TestRoom.of(Main.HOSTED);
    var ann = room.join("Ann");
    ann.send(new Steer(5, 0));
    room.advanceSeconds(1);
    assertEquals(List.of("That is no direction."), ann.refusals());
  }

  @Test
  void aBotBeatsAPlayerWhoStandsStill() {
    var room = TestRoom.of(Main.HOSTED);
    room.join("Ann").addBot();
    room.advanceUntil(world -> world.phase() == Phase.FINISHED, 10_000);
    assertEquals(List.of(room.state().players().get(1).id()), room.state().result().winners());
  }
}
