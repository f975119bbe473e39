package dev.tactus.check.internal;

import dev.tactus.fingerprint.spi.Call;
import dev.tactus.fingerprint.spi.ClassFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;

/**
 * The members of the JDK that rules may use. The list is written by the conformance suite, from the
 * calls that its probes complete, and the suite fails if the two differ.
 */
public final class AllowList {
  private static final Set<String> ENTRIES = Set.copyOf(lines("allowed.txt"));

  private final ClassFiles classes;

  AllowList(ClassFiles classes) {
    this.classes = classes;
  }

  /** Returns how the list spells a method or a field. */
  public static String entry(String owner, String name, String descriptor) {
    String member = (owner.startsWith("[") ? "array" : owner.replace('/', '.')) + "#" + name;
    return descriptor.startsWith("(") ? member + parameters(descriptor) : member;
  }

  static String parameters(String descriptor) {
    return Arrays.stream(Type.getArgumentTypes(descriptor))
        .map(type -> SourceNames.simple(type.getClassName().replace('.', '/')))
        .collect(Collectors.joining(", ", "(", ")"));
  }

  // The suite calls a method through the type that declares it, on every class that rules can make.
  boolean allows(Call call) {
    if (call.name().equals("compareTo") && call.dispatch() == Call.Dispatch.VIRTUAL) {
      return true; // The suite calls each through Comparable, which leads to the typed one.
    }
    boolean inherited =
        call.dispatch() != Call.Dispatch.STATIC
            && !call.name().equals("<init>")
            && !(call.name().equals("clone") && ClassFiles.isJdk(call.owner()));
    return (inherited ? classes.ancestors(call.owner()) : List.of(call.owner()))
        .stream().anyMatch(owner -> lists(owner, call.name(), call.descriptor()));
  }

  static boolean lists(String owner, String name, String descriptor) {
    return ENTRIES.contains(entry(owner, name, descriptor));
  }

  static List<String> lines(String resource) {
    try (var text =
        new BufferedReader(
            new InputStreamReader(
                Objects.requireNonNull(AllowList.class.getResourceAsStream(resource)),
                StandardCharsets.UTF_8))) {
      return text.lines().filter(line -> !line.isEmpty() && !line.startsWith("#")).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
