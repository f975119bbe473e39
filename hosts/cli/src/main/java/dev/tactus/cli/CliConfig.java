package dev.tactus.cli;

import dev.tactus.cli.internal.Application;
import dev.tactus.cli.internal.ServeOption;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.room.HostedGame;
import dev.tactus.server.ServerConfig;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** What a {@link TactusCli} offers. Only a game is required. */
public final class CliConfig {
  private final List<HostedGame<?, ?>> games = new ArrayList<>();
  private final List<ServeOption<?, ?>> serveOptions = new ArrayList<>();
  private final List<Object> commands = new ArrayList<>();
  private String name = "tactus";
  private Consumer<ServerConfig> server = config -> {};

  CliConfig() {}

  /** Sets the program's name, as help shows it. */
  public CliConfig name(String name) {
    this.name = name;
    return this;
  }

  /** Adds a game that has no referee and no bots. */
  public CliConfig game(Game<?, ?> game) {
    return game(HostedGame.of(game));
  }

  /** Adds a game with its server-only parts. */
  public CliConfig game(HostedGame<?, ?> game) {
    games.add(game);
    return this;
  }

  /** Sets up what flags cannot, such as an authenticator. Flags that are given win. */
  public CliConfig server(Consumer<ServerConfig> configure) {
    server = server.andThen(configure);
    return this;
  }

  /**
   * Gives {@code serve} an option that changes how a game is hosted.
   *
   * @param usage the flag and what its value is, such as {@code "--map FILE"}
   * @param apply called with the value, if one is given. To refuse it, throw an {@link
   *     IllegalArgumentException} or an {@link java.io.UncheckedIOException}: the user sees its
   *     message
   */
  public <S extends GameState, I> CliConfig serveOption(
      Game<S, I> game,
      String usage,
      String description,
      BiFunction<HostedGame<S, I>, String, HostedGame<S, I>> apply) {
    serveOptions.add(new ServeOption<>(game, usage, description, apply));
    return this;
  }

  /** Adds a command of your own: an object with picocli's {@code @Command}. */
  public CliConfig command(Object command) {
    commands.add(command);
    return this;
  }

  Application application(Map<String, String> environment) {
    return new Application(name, games, server, serveOptions, commands, environment);
  }
}
