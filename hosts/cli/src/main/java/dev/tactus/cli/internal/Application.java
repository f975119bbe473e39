package dev.tactus.cli.internal;

import dev.tactus.jvm.JoinFailure;
import dev.tactus.replay.ReplayException;
import dev.tactus.room.HostedGame;
import dev.tactus.server.ServerConfig;
import dev.tactus.store.StoreException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The games of one program, and the commands that work on them. */
public record Application(
    String name,
    List<HostedGame<?, ?>> games,
    Consumer<ServerConfig> server,
    List<ServeOption<?, ?>> serveOptions,
    List<Object> extraCommands,
    Map<String, String> environment) {

  public CommandLine commandLine(String... args) {
    CommandSpec root = CommandSpec.create().name(name);
    root.usageMessage().description("Games: " + gameNames() + ".");
    root.addOption(
        OptionSpec.builder("-h", "--help")
            .usageHelp(true)
            .scopeType(ScopeType.INHERIT)
            .description("Show this help.")
            .build());
    var line = new CommandLine(root);
    line.addSubcommand(ServeCommand.of(this));
    // Reading the other commands' annotations would take a tenth of a server's start.
    if (args.length == 0 || !args[0].equals("serve")) {
      addTools(line);
    }
    return line.setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(this::explainUsage)
        .setExecutionExceptionHandler(Application::explainFailure);
  }

  private void addTools(CommandLine line) {
    line.addSubcommand(new BotsCommand(this));
    line.addSubcommand(
        new CommandLine(new ReplayCommand(this))
            .setDefaultValueProvider(new Environment(environment)));
    line.addSubcommand(
        new CommandLine(new BackupCommand()).setDefaultValueProvider(new Environment(environment)));
    line.addSubcommand(
        new CommandLine(new CopyCommand()).setDefaultValueProvider(new Environment(environment)));
    line.addSubcommand(new SimulateCommand(this));
    extraCommands.forEach(line::addSubcommand);
  }

  /** Returns the game that {@code --game} names, or else the only one. */
  HostedGame<?, ?> game(@Nullable String gameName) {
    if (gameName == null) {
      if (games.size() != 1) {
        throw new IllegalArgumentException("Give --game one of: " + gameNames() + ".");
      }
      return games.get(0);
    }
    return games.stream()
        .filter(hosted -> hosted.game().name().equals(gameName))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "There is no game \"" + gameName + "\". Choose from: " + gameNames() + "."));
  }

  private String gameNames() {
    return games.stream().map(hosted -> hosted.game().name()).collect(Collectors.joining(", "));
  }

  private int explainUsage(ParameterException mistake, String[] args) {
    CommandLine line = mistake.getCommandLine();
    line.getErr().println(mistake.getMessage() + new Environment(environment).blame(mistake));
    UnmatchedArgumentException.printSuggestions(mistake, line.getErr());
    line.getErr().println("See \"" + line.getCommandSpec().qualifiedName() + " --help\".");
    return CommandLine.ExitCode.USAGE;
  }

  /** What the user can put right takes one line. Anything else keeps its stack trace. */
  private static int explainFailure(Exception failure, CommandLine line, ParseResult parsed)
      throws Exception {
    if (failure instanceof IllegalArgumentException
        || failure instanceof UncheckedIOException
        || failure instanceof ReplayException
        || failure instanceof StoreException
        || failure instanceof JoinFailure) {
      line.getErr().println(failure.getMessage());
      return CommandLine.ExitCode.SOFTWARE;
    }
    throw failure;
  }
}
