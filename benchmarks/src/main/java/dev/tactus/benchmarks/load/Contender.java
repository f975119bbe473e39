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

  /** The servlet on Jetty, with arena-200. */
  static Contender servlet(Transport transport) {
    return new Contender("Servlet", thisJar("servlet"), thisJar("load", "200", transport.name()));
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
    return under(onCore(0), onCore(1));
  }

  static List<String> onCore(int core) {
    return List.of("taskset", "--cpu-list", Integer.toString(core));
  }

  /** Puts the server at one end of {@code link} and the players at the other. */
  Contender across(BadLink link) {
    return under(
        List.of(
            "ip", "netns", "exec", link.serverSide, "env", "TACTUS_HOST=" + BadLink.SERVER_HOST),
        List.of("ip", "netns", "exec", link.playersSide));
  }

  Contender named(String other) {
    return new Contender(other, server, load);
  }

  private Contender under(List<String> serverPrefix, List<String> loadPrefix) {
    return new Contender(name, join(serverPrefix, server), join(loadPrefix, load));
  }

  static List<String> join(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  static List<String> thisJar(String... arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String jar = Path.of(System.getProperty("java.class.path")).toAbsolutePath().toString();
    return join(List.of(java, "-jar", jar), List.of(arguments));
  }
}
