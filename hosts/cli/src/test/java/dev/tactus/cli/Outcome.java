package dev.tactus.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;

/** What a command printed and returned. */
record Outcome(int exitCode, String out, String err) {
  static Outcome of(TactusCli cli, Map<String, String> environment, String... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    int code = cli.run(environment, new PrintWriter(out, true), new PrintWriter(err, true), args);
    return new Outcome(code, out.toString(), err.toString());
  }

  /** Runs a line whose arguments hold no spaces. */
  static Outcome of(String line) {
    return of(TallyMain.CLI, Map.of(), line.split(" ", -1));
  }

  JsonNode json() throws IOException {
    return new ObjectMapper().readTree(out.lines().reduce("", (earlier, last) -> last));
  }
}
