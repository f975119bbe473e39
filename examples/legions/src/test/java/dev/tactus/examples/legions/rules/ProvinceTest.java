package dev.tactus.examples.legions.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.Assets;
import org.junit.jupiter.api.Test;

class ProvinceTest {
  @Test
  void eachFortCanBeReachedAndAUsedPathfinderFindsWhatANewOneDoes() {
    var used = new Pathfinder();
    Spot camp = Province.MAP.camp(0);

    assertThat(Province.MAP.forts())
        .hasSize(7)
        .allSatisfy(
            fort ->
                assertThat(used.find(camp, fort))
                    .endsWith(fort)
                    .isEqualTo(new Pathfinder().find(camp, fort)));
  }

  @Test
  void theMapIsTheSameFromBothCamps() {
    int last = Province.SIZE - 1;
    for (int y = 0; y <= last; y++) {
      for (int x = 0; x <= last; x++) {
        assertThat(Province.MAP.land(x, y)).isEqualTo(Province.MAP.land(last - x, last - y));
      }
    }
  }

  @Test
  void aMistakeInTheMapIsNamedWithItsLine() {
    String map = Assets.text(Province.class, "province.txt");

    assertThatThrownBy(() -> new Province(map.replace('W', 'w')))
        .hasMessage("The map has the unknown mark w in line 129");
    assertThatThrownBy(() -> new Province(map.substring(1)))
        .hasMessage("The map needs 256 squares in line 1");
  }
}
