package dev.tactus.cli.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.tactus.engine.Game;
import dev.tactus.engine.codec.MalformedData;
import dev.tactus.replay.Replay;
import dev.tactus.replay.ReplayException;
import dev.tactus.store.StoredRoom;
import dev.tactus.store.spi.MatchIndex;
import dev.tactus.store.spi.ReplayExport;
import dev.tactus.store.spi.ReplayStream;
import dev.tactus.store.spi.RoomArchive;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Gets replays out of a store, and looks into them. */
@Command(name = "replay", description = "List, export, verify and print replays.")
@SuppressWarnings("NullAway.Init") // Set by picocli.
final class ReplayCommand {
  private static final String ROW = "%-14s %-20s %-20s %s%n";

  private final Application application;
  @Spec private CommandSpec spec;

  ReplayCommand(Application application) {
    this.application = application;
  }

  @Command(name = "list", description = "List the stored rooms and their matches, oldest first.")
  void list(@Mixin ArchiveFlags flags) {
    try (RoomArchive archive = flags.open()) {
      List<StoredRoom> rooms = archive.history();
      out().printf(ROW, "NUMBER", "CREATED", "CLOSED", "ROOM");
      rooms.forEach(room -> print(room, new MatchIndex(archive).in(room)));
    }
  }

  private void print(StoredRoom room, List<MatchIndex.Span> matches) {
    Instant closedAt = room.closedAt();
    out()
        .printf(
            ROW,
            "#" + room.id(),
            room.createdAt().truncatedTo(ChronoUnit.SECONDS),
            closedAt == null ? "-" : closedAt.truncatedTo(ChronoUnit.SECONDS),
            printable(room.name().toString()));
    for (MatchIndex.Span match : matches) {
      out().printf(ROW, "  match", match.beganAt().truncatedTo(ChronoUnit.SECONDS), "", match.id());
    }
  }

  @Command(
      name = "export",
      description = "Write a match's or a room's replay. The server may be running.")
  void export(
      @Parameters(
              paramLabel = "ROOM",
              description = "A match's id, or a room's NAME, GAME/NAME or number.")
          String name,
      @Parameters(paramLabel = "FILE") Path file,
      @Mixin ArchiveFlags flags) {
    try (RoomArchive archive = flags.open()) {
      Optional<MatchIndex.Span> match = new MatchIndex(archive).find(name);
      StoredRoom room = match.map(MatchIndex.Span::room).orElseGet(() -> choose(archive, name));
      ReplayExport files =
          match
              .map(it -> ReplayExport.inFiles(archive, it))
              .orElseGet(() -> ReplayExport.inFiles(archive, room.id()));
      for (int number = 1; files.hasNext(); number++) {
        try (ReplayStream replay = files.next()) {
          write(room, replay, numbered(file, number));
        }
      }
      if (files.lacksBeginning()) {
        out()
            .println(
                "The "
                    + (match.isPresent() ? "match" : "room")
                    + "'s beginning is left out: it has expired.");
      }
    }
  }

  private void write(StoredRoom room, ReplayStream replay, Path file) {
    try (OutputStream bytes = Files.newOutputStream(file)) {
      for (byte[] piece = replay.next(); piece.length > 0; piece = replay.next()) {
        bytes.write(piece);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException("Cannot write " + file + ": " + failure, failure);
    }
    String from = "#" + room.id() + " " + printable(room.name().toString());
    out().println("Wrote " + replay.length() + " bytes of " + from + " to " + file + ".");
  }

  /** After garden.tactus comes garden-2.tactus. */
  private static Path numbered(Path file, int number) {
    String name = String.valueOf(file.getFileName());
    return number == 1
        ? file
        : file.resolveSibling(name.replaceFirst("(\\.[^.]*)?$", "-" + number + "$1"));
  }

  @Command(name = "verify", description = "Run a replay, and compare every hash in it.")
  int verify(@Parameters(paramLabel = "FILE") Path file) {
    Replay replay = read(file);
    Game<?, ?> game = gameOf(replay);
    int exitCode = 0;
    for (Replay.Part part : replay.parts()) {
      String ticks = game.name() + ", ticks " + part.firstTick() + " to " + part.lastTick();
      try {
        out().println(ticks + ": verified against " + replay.verify(game, part) + " hashes.");
      } catch (ReplayException failure) {
        PrintWriter err = spec.commandLine().getErr();
        err.println(ticks + ": " + printable(String.valueOf(failure.getMessage())));
        if (failure.getCause() != null && !(failure.getCause() instanceof MalformedData)) {
          // The rules threw, and their author needs the place.
          failure.getCause().printStackTrace(err);
        }
        exitCode = 1;
      }
    }
    return exitCode;
  }

  @Command(name = "json", description = "Print a replay's snapshots and events as JSON.")
  void json(@Parameters(paramLabel = "FILE") Path file) throws IOException {
    Replay replay = read(file);
    JsonMapper.builder()
        .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
        .disable(SerializationFeature.WRAP_EXCEPTIONS)
        .build()
        .writeValue(out(), replay.toJson(gameOf(replay)));
    out().println();
  }

  /** A name that several rooms of one game have had stands for the newest. */
  private static StoredRoom choose(RoomArchive archive, String name) {
    List<StoredRoom> named =
        archive
            .newestFirst(Long.MAX_VALUE)
            .filter(it -> it.name().name().equals(name) || it.name().toString().equals(name))
            .toList();
    List<String> fullNames = named.stream().map(it -> it.name().toString()).distinct().toList();
    if (fullNames.size() > 1) {
      throw new IllegalArgumentException("Several games have that room. Choose from " + fullNames);
    }
    if (!named.isEmpty()) {
      return named.get(0);
    }
    return archive
        .newestFirst(Long.MAX_VALUE)
        .filter(it -> name.equals("#" + it.id()) || name.equals(Long.toString(it.id())))
        .findFirst()
        .orElseThrow(() -> absent(name));
  }

  private static IllegalArgumentException absent(String name) {
    return new IllegalArgumentException("No room \"" + name + "\" is stored. See \"replay list\".");
  }

  private static Replay read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      // One more than the limit, so that a larger file is refused and not read to its end.
      return Replay.read(in.readNBytes(Replay.MAX_BYTES + 1));
    } catch (IOException failure) {
      throw new UncheckedIOException("Cannot read " + file + ": " + failure, failure);
    }
  }

  private Game<?, ?> gameOf(Replay replay) {
    try {
      return application.game(printable(replay.game())).game();
    } catch (IllegalArgumentException unknown) {
      throw new ReplayException("The replay is of another game. " + unknown.getMessage(), unknown);
    }
  }

  /** Keeps what players or a file chose from steering the terminal. */
  private static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cf}]", "?");
  }

  private PrintWriter out() {
    return spec.commandLine().getOut();
  }
}
