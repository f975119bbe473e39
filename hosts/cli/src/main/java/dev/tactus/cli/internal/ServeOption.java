package dev.tactus.cli.internal;

import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.room.HostedGame;
import java.util.function.BiFunction;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A game's own option for {@code serve}. */
public record ServeOption<S extends GameState, I>(
    Game<S, I> game,
    String usage,
    String description,
    BiFunction<HostedGame<S, I>, String, HostedGame<S, I>> apply) {

  public ServeOption {
    if (!usage.matches("--[a-z][a-z0-9-]* \\S+")) {
      throw new IllegalArgumentException("An option looks like \"--map FILE\", unlike " + usage);
    }
  }

  OptionSpec spec() {
    return OptionSpec.builder(flag())
        .paramLabel(usage.substring(usage.indexOf(' ') + 1))
        .description(description)
        .type(String.class)
        .build();
  }

  @SuppressWarnings("unchecked") // The same game has the same types.
  HostedGame<?, ?> applyTo(HostedGame<?, ?> hosted, CommandSpec parsed) {
    String value = parsed.findOption(flag()).getValue();
    return value == null || !hosted.game().equals(game)
        ? hosted
        : apply.apply((HostedGame<S, I>) hosted, value);
  }

  private String flag() {
    return usage.substring(0, usage.indexOf(' '));
  }
}
