package dev.tactus.processor.sample;

import dev.tactus.engine.Input;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Input
public sealed interface Order {
  record Move(int dx, int dy) implements Order {}

  record Say(String text, @Nullable Order then) implements Order {}

  record Draw(List<World.Cell> cells) implements Order {
    public Draw {
      if (cells.size() > 8) {
        throw new IllegalArgumentException("A line has at most 8 cells");
      }
    }
  }

  enum Stance implements Order {
    HOLD,
    CHARGE
  }
}
