package dev.tactus.cli.internal;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Lets {@code TACTUS_TRUST_PROXY} stand in for {@code --trust-proxy}, and so for every option. */
record Environment(Map<String, String> variables) implements IDefaultValueProvider {
  private static final String PREFIX = "TACTUS_";

  /** What Kubernetes sets for a service called tactus, besides {@code TACTUS_PORT=tcp://...}. */
  private static final String OF_A_SERVICE =
      "TACTUS_(\\w+_)?(SERVICE_(HOST|PORT)\\w*|PORT_\\d+_\\w+)";

  @Override
  public @Nullable String defaultValue(ArgSpec argument) {
    String value = variables.getOrDefault(variableOf(argument), "").strip();
    return value.isEmpty() || value.startsWith("tcp://") ? null : value;
  }

  private static String variableOf(ArgSpec argument) {
    return argument instanceof OptionSpec option && !option.usageHelp()
        ? PREFIX + option.longestName().substring(2).replace('-', '_').toUpperCase(Locale.ROOT)
        : "";
  }

  /** Names the variable that a wrong value came from, if it came from one. */
  String blame(ParameterException mistake) {
    ArgSpec argument = mistake.getArgSpec();
    String value = argument == null ? null : defaultValue(argument);
    return value != null && value.equals(mistake.getValue())
        ? " (from " + variableOf(argument) + ")"
        : "";
  }

  /** Returns the variables that look like settings but are none, such as misspelled ones. */
  List<String> strangers(CommandSpec command) {
    List<String> known = command.options().stream().map(Environment::variableOf).toList();
    return variables.keySet().stream()
        .filter(name -> name.startsWith(PREFIX) && !known.contains(name))
        .filter(name -> !name.matches(OF_A_SERVICE))
        .sorted()
        .toList();
  }
}
