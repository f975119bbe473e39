package dev.tactus.bindings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DeclarationsTest {
  private final String text = Declarations.of(new ScriptTypes(Shop.GAME, Flavour.PAGE));

  @Test
  void anOpenTypeIsTheUnionOfWhatTheRulesMake() {
    assertThat(Declarations.of(new ScriptTypes(Maze.GAME, Flavour.PAGE)))
        .contains("readonly note: unknown;", "({ readonly $type: 'Beast' } & Beast)");
  }

  @Test
  void theStateIsDeclaredReadOnlyAndWithoutItsGenerator() {
    assertThat(text)
        .contains("readonly current: Shop;", "readonly coins: ReadonlyMap<PlayerId, number>;")
        .contains("readonly then: (Order | null);", "readonly big: bigint;")
        .doesNotContain("random");
  }

  @Test
  void aTypeThatTwoSchemasHoldIsDeclaredOnce() {
    assertThat(text)
        .containsOnlyOnce("export type Gesture = 'WAVE' | 'NOD';")
        .doesNotContain("Shop_Gesture");
  }

  @Test
  void aVariantIsMadeOnlyThroughItsSealedType() {
    assertThat(text).contains("export const Order:").doesNotContain("export const Words");
  }

  @Test
  void aGamesTypeGivesWayToOneOfTheBindings() {
    assertThat(text)
        .contains(
            "request(request: Shop_View, player?: PlayerId): void;", "export interface View {");
  }
}
