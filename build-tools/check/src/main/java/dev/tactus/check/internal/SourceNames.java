package dev.tactus.check.internal;

/** SourceNames as a game's author would write them. */
final class SourceNames {
  private SourceNames() {}

  /** Turns {@code java/util/Map$Entry} into {@code Map.Entry}. */
  static String simple(String internalName) {
    return internalName.substring(internalName.lastIndexOf('/') + 1).replace('$', '.');
  }

  static String member(String owner, String name) {
    return name.equals("<init>") ? "new " + simple(owner) : simple(owner) + "." + name;
  }
}
