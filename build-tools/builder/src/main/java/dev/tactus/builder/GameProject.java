package dev.tactus.builder;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where the files of one module are.
 *
 * @param classes the folders of its compiled classes and copied resources
 * @param resources the folders that hold its resources and nothing generated
 * @param generated where the build adds to the classes; may be one of their folders
 * @param buildFolder such as {@code target}
 * @param libraries what it runs with
 * @param compileLibraries what it is compiled with
 */
public record GameProject(
    List<Path> classes,
    List<Path> resources,
    Path generated,
    Path buildFolder,
    List<Path> libraries,
    List<Path> compileLibraries) {

  /** Returns the folders of all that belongs in the module's jar. */
  public List<Path> contents() {
    return Stream.concat(classes.stream(), Stream.of(generated)).distinct().toList();
  }

  /** Returns its contents, and then every library. */
  public List<Path> classPath() {
    return Stream.of(contents(), libraries, compileLibraries)
        .flatMap(List::stream)
        .distinct()
        .toList();
  }
}
