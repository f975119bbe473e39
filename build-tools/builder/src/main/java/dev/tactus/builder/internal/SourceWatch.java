package dev.tactus.builder.internal;

import java.io.File;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Notices saved files. It polls, which also works on the shared folders of containers. */
public final class SourceWatch {
  private static final int POLL_MILLIS = 40;

  private final List<Path> folders;
  private Set<Version> seen;

  private record Version(File file, long modifiedMillis, long bytes) {}

  public SourceWatch(List<Path> folders) {
    this.folders = folders;
    seen = scan();
  }

  /** Returns once the files differ from when it last returned, and have come to rest. */
  public void awaitChange() throws InterruptedException {
    Set<Version> previous = seen;
    while (true) {
      Set<Version> current = scan();
      if (!current.equals(seen) && current.equals(previous)) {
        seen = current;
        return;
      }
      previous = current;
      Thread.sleep(POLL_MILLIS);
    }
  }

  private Set<Version> scan() {
    var versions = new HashSet<Version>();
    folders.forEach(folder -> addAll(folder.toFile(), versions));
    return versions;
  }

  // Unlike Files.walk, File does not throw when an editor's temporary file vanishes midway.
  private static void addAll(File folder, Set<Version> versions) {
    File[] files = folder.listFiles((parent, name) -> !name.matches("[.#].*|.*~"));
    for (File file : files == null ? new File[0] : files) {
      if (file.isDirectory()) {
        addAll(file, versions);
      } else {
        versions.add(new Version(file, file.lastModified(), file.length()));
      }
    }
  }
}
