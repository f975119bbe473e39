package dev.tactus.store.internal.sqlite;

import java.io.File;
import java.nio.file.Path;

/** The space of the volume that a database is on. */
interface Disk {
  long totalBytes();

  long freeBytes();

  static Disk holding(Path folder) {
    File volume = folder.toFile();
    return new Disk() {
      @Override
      public long totalBytes() {
        return volume.getTotalSpace();
      }

      @Override
      public long freeBytes() {
        return volume.getUsableSpace();
      }
    };
  }
}
