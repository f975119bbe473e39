package frozen.quarry.rules;

import dev.tactus.engine.Input;

@Input
public sealed interface Order {
  record Walk(int dx) implements Order {}

  record Dig(Pit.Spot spot, String motto) implements Order {}
}
