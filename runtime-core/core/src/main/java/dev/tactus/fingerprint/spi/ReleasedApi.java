package dev.tactus.fingerprint.spi;

import dev.tactus.engine.Game;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Shows a game's class files as they are, and Tactus's as they were in its first release.
 *
 * <p>A class of the rules may also keep a {@code HostedGame} or a view in a static field, and its
 * initialiser then leads into Tactus. The first release hashed what it found there. So that no
 * later change to Tactus changes a stored fingerprint, {@code released-api.zip} holds that
 * release's public classes of {@code core}, {@code room}, {@code client} and {@code browser}, and
 * all else of Tactus is left out. The archive is part of the stored format, and never changes.
 */
final class ReleasedApi extends ClassLoader {
  private static final String TACTUS = "dev/tactus/";

  /** The names of the game's own files that were asked for, found or not. */
  final Set<String> consulted = new TreeSet<>();

  private final Set<String> ownAreas;

  ReleasedApi(Game<?, ?> game) {
    super(RulesCode.loaderOf(game));
    // The bundled games are under dev.tactus too.
    ownAreas =
        Stream.concat(
                Stream.of(game.stateCodec().type()), game.engines().stream().map(Object::getClass))
            .map(type -> areaOf(ClassFiles.nameOf(type)))
            .collect(Collectors.toSet());
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    if (!name.startsWith(TACTUS) || ownAreas.contains(areaOf(name))) {
      consulted.add(name);
      return getParent().getResourceAsStream(name);
    }
    InputStream archive = ReleasedApi.class.getResourceAsStream("released-api.zip");
    try (var files = new ZipInputStream(Objects.requireNonNull(archive))) {
      for (ZipEntry file = files.getNextEntry(); file != null; file = files.getNextEntry()) {
        if (file.getName().equals(name)) {
          return new ByteArrayInputStream(files.readAllBytes());
        }
      }
      return null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String areaOf(String name) {
    return name.substring(0, name.indexOf('/', TACTUS.length()) + 1);
  }
}
