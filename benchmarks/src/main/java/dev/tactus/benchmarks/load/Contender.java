package dev.tactus.benchmarks.load;

import dev.tactus.jvm.Transport;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** How to start one system's server, and its players, who take the server's address last. */
record Contender(String name, List<String> server, List<String> load) {
  static final String METRICS_TOKEN = "the-comparison-reads-the-metrics";

  /** Tactus with every default, the SQLite store included. */
  static Contender tactus(int entities, Transport transport) {
    return new Contender(
        "Tactus",
        thisJar("serve", "--port", "0", "--token", METRICS_TOKEN),
        thisJar("load", Integer.toString(entities), transport.name()));
  }

  /** A peer whose scripts in {@code folder} start with {@code prefix}. */
  static Contender node(String name, Path folder, String prefix, int entities) {
    String scripts = folder.toAbsolutePath().resolve(prefix).toString();
    return new Contender(
        name,
        List.of("node", scripts + "-server.js", Integer.toString(entities)),
        List.of("node", scripts + "-load.js"));
  }

  /** Gives the server one core and the players another. */
  Contender pinned() {
    return new Contender(
        name,
        join(List.of("taskset", "--cpu-list", "0"), server),
        join(List.of("taskset", "--cpu-list", "1"), load));
  }

  static List<String> join(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  private static List<String> thisJar(String... arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String jar = Path.of(System.getProperty("java.class.path")).toAbsolutePath().toString();
    return join(List.of(java, "-jar", jar), List.of(arguments));
  }
}
