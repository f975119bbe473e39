package dev.tactus.gradle;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.gradle.api.provider.MapProperty;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.JavaExec;
import org.gradle.api.tasks.TaskAction;
import org.gradle.work.DisableCachingByDefault;

/**
 * Runs a step of {@code tactus-builder}. It needs a JVM of the project's own toolchain: that loads
 * the game's classes, and gives a page its collections.
 */
@DisableCachingByDefault(because = "Its settings hold absolute paths")
public abstract class BuilderStep extends JavaExec {
  /** What the builder is told. */
  @Input
  public abstract MapProperty<String, String> getSettings();

  @Override
  @TaskAction
  public void exec() {
    var settings = new Properties();
    settings.putAll(getSettings().get());
    Path file = getTemporaryDir().toPath().resolve("settings.properties");
    try (Writer text = Files.newBufferedWriter(file)) {
      settings.store(text, null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    setArgs(List.of(file.toString()));
    super.exec();
  }
}
