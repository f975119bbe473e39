package dev.tactus.cli.internal;

import dev.tactus.room.HostedGame;
import dev.tactus.server.ServerConfig;
import dev.tactus.server.TactusServer;
import dev.tactus.server.spi.Ports;
import dev.tactus.store.RoomStore;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Runs a server until the process is told to end. */
@Command(
    name = "serve",
    description = "Serve the games and their pages.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = "%nEach option may also come from the environment: TACTUS_PORT, TACTUS_TLS_KEY, ...")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class ServeCommand implements Callable<Integer> {
  /** Well beyond the time to save the rooms, after which a stop is taken to have hung. */
  private static final Duration STOP_MARGIN = Duration.ofSeconds(20);

  private final Application application;
  @Mixin private ServeFlags flags;
  @Spec private CommandSpec spec;
  private @Nullable RoomStore ownStore;
  private Duration stopLimit = STOP_MARGIN;

  private ServeCommand(Application application) {
    this.application = application;
  }

  static CommandLine of(Application application) {
    var line = new CommandLine(new ServeCommand(application));
    application.serveOptions().forEach(option -> line.getCommandSpec().addOption(option.spec()));
    return line.setDefaultValueProvider(new Environment(application.environment()));
  }

  @Override
  public Integer call() throws ExecutionException {
    for (String stranger : new Environment(application.environment()).strangers(spec)) {
      spec.commandLine().getErr().println(stranger + " is no setting, and is ignored.");
    }
    TactusServer server = TactusServer.create(this::configure);
    var onSignal = new Thread(() -> stop(server), "tactus-stop");
    Runtime.getRuntime().addShutdownHook(onSignal);
    try {
      announce(server.start());
      Throwable cause = server.lobby().failure().get();
      spec.commandLine().getErr().println("The server has failed, and stops: " + cause);
      return CommandLine.ExitCode.SOFTWARE;
    } catch (InterruptedException asked) {
      // That is how a program that embeds this command ends it.
      return CommandLine.ExitCode.OK;
    } finally {
      stop(server);
      Runtime.getRuntime().removeShutdownHook(onSignal);
    }
  }

  private void configure(ServerConfig config) {
    for (HostedGame<?, ?> game : application.games()) {
      HostedGame<?, ?> hosted = game;
      for (ServeOption<?, ?> option : application.serveOptions()) {
        hosted = option.applyTo(hosted, spec);
      }
      if (flags.finishSeconds != null) {
        hosted = hosted.withTimeToFinish(Duration.ofSeconds(flags.finishSeconds));
      }
      config.game(flags.restartsFromSnapshot ? hosted.withRestartFromSnapshot() : hosted);
    }
    application.server().accept(config);
    flags.applyTo(config);
    Duration finishing =
        Collections.max(config.games().stream().map(HostedGame::timeToFinish).toList());
    stopLimit = finishing.plus(config.limits().drain()).plus(STOP_MARGIN);
    // Otherwise a second server would complain of the first one's data folder, not of its port.
    Ports.checkFree(config.host(), config.port());
    if (config.store() == null || flags.choosesStore()) {
      ownStore = flags.openStore();
      config.store(ownStore);
    } else if (flags.setsRetention()) {
      throw new IllegalArgumentException(
          "This program opens its own store, with a Retention of its own. To use --history-days or"
              + " --history-mib, give --data or --store too.");
    }
  }

  private void announce(TactusServer server) {
    PrintWriter out = spec.commandLine().getOut();
    out.println("Serving at " + server.address() + "/");
    for (String page : server.gameAddresses()) {
      out.println("  " + page);
    }
    // A token that the operator chose is known to them, and would only end up in a log.
    String console = server.consoleAddress();
    out.println("Console: " + (flags.token == null ? console : console.replaceFirst("#.*", "")));
    if (ownStore != null) {
      out.println("Rooms are kept in " + flags.describeStore() + ".");
    }
  }

  private void stop(TactusServer server) {
    var stopping = new Thread(() -> saveAndClose(server), "tactus-save");
    stopping.setDaemon(true);
    stopping.start();
    try {
      stopping.join(stopLimit.toMillis());
    } catch (InterruptedException impatient) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void saveAndClose(TactusServer server) {
    try {
      server.close();
    } finally {
      if (ownStore != null) {
        ownStore.close();
        ownStore = null;
      }
    }
  }
}
