package dev.tactus.conformance.api;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Writes the source of a suite with one probe for each method that {@code api.txt} names in the JDK
 * that this runs on.
 */
public final class ApiSuiteWriter {
  /** The main class of the suite. */
  public static final String SUITE = "dev.tactus.conformance.probes.ApiSuite";

  private static final Map<Class<?>, String> MAKERS =
      Stream.of(Arguments.class.getDeclaredMethods())
          .filter(maker -> Modifier.isPublic(maker.getModifiers()))
          .collect(toMap(Method::getReturnType, maker -> "Arguments." + maker.getName() + "(in)"));
  // Interfaces of later JDKs, which Arguments cannot name.
  private static final Map<String, String> LATER_MAKERS =
      Map.of(
          "SequencedCollection", "(in.flag() ? Arguments.list(in) : Arguments.deque(in))",
          "SequencedSet", "(in.flag() ? Arguments.linkedSet(in) : Arguments.treeSet(in))",
          "SequencedMap", "(in.flag() ? Arguments.linkedMap(in) : Arguments.treeMap(in))");

  private ApiSuiteWriter() {}

  /** Takes the path of {@code api.txt}, and that of the file to write. */
  public static void main(String[] arguments) throws IOException {
    List<String[]> lines =
        Files.readAllLines(Path.of(arguments[0])).stream()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .map(line -> (line + " ").split(" ", 2))
            .toList();
    var groups = new ArrayList<String>();
    for (String[] line : lines.subList(1, lines.size())) {
      String leftOut = lines.get(0)[1].strip() + "|" + line[1].strip();
      classesNamed(line[0]).forEach(type -> groups.add(group(groups.size(), type, leftOut)));
    }
    var calls = new StringBuilder();
    for (int group = 0; group < groups.size(); group++) {
      calls.append("Group").append(group).append(".addTo(probes);\n");
    }
    Path file = Path.of(arguments[1]);
    Files.createDirectories(file.getParent());
    Files.writeString(
        file,
        """
        package dev.tactus.conformance.probes;
        import dev.tactus.conformance.api.*;
        import dev.tactus.conformance.suite.*;
        public class ApiSuite {
        public static void main(String[] arguments) { Probes.run(arguments, probes -> {
        %s}); }
        %s}
        """
            .formatted(calls, String.join("", groups)));
  }

  private static List<Class<?>> classesNamed(String name) throws IOException {
    var names = new ArrayList<String>();
    if (name.endsWith(".*")) {
      String prefix = name.replace("*", "");
      try (Stream<Path> files =
          Files.list(Path.of(URI.create("jrt:/java.base/" + prefix.replace('.', '/'))))) {
        files.forEach(
            file -> names.add(prefix + file.getFileName().toString().replace(".class", "")));
      }
    } else {
      names.add(name);
    }
    Module base = Object.class.getModule();
    return names.stream()
        .sorted()
        .<Class<?>>flatMap(it -> Stream.ofNullable(Class.forName(base, it)))
        .toList();
  }

  // One switch for a class, as a lambda for each probe would make the module slow to build.
  private static String group(int number, Class<?> type, String leftOut) {
    var probes = new TreeMap<String, String>();
    Stream.<Executable>concat(
            Stream.of(type.getConstructors()), Stream.of(type.getDeclaredMethods()))
        .filter(ApiSuiteWriter::isForUsers)
        .forEach(member -> call(member).ifPresent(call -> probes.put(name(member), call)));
    for (Field field : type.getDeclaredFields()) {
      if (isForUsers(field) && !field.getType().isPrimitive() && field.getType() != Class.class) {
        String read = type.getCanonicalName() + "." + field.getName();
        probes.put(field.getName(), "return Results.of(%s, in);".formatted(read));
      }
    }
    probes.keySet().removeIf(name -> name.matches(leftOut));
    var cases = new StringBuilder();
    int index = 0;
    for (String probe : probes.values()) {
      cases.append("case %d: %s\n".formatted(index++, probe));
    }
    return """
        static class Group%d {
        static void addTo(Probes probes) { probes.addEach("%s", new String[] {%s}, Group%d::call); }
        static Object call(Samples in, int probe) { try { switch (probe) {
        %sdefault: return null; } }
        catch (RuntimeException | Error e) { throw e; } catch (Throwable e) { return "checked"; } } }
        """
        .formatted(
            number,
            type.getSimpleName(),
            probes.keySet().stream().map(it -> '"' + it + '"').collect(joining(", ")),
            number,
            cases);
  }

  private static <T extends Member & AnnotatedElement> boolean isForUsers(T member) {
    return Modifier.isPublic(member.getModifiers())
        && !member.isSynthetic()
        && !member.isAnnotationPresent(Deprecated.class);
  }

  private static String name(Executable member) {
    return Stream.of(member.getParameterTypes())
        .map(Class::getSimpleName)
        .collect(
            joining(", ", (member instanceof Method ? member.getName() : "<init>") + "(", ")"));
  }

  private static Optional<String> call(Executable member) {
    Class<?> owner = member.getDeclaringClass();
    boolean isFactory = member instanceof Constructor || Modifier.isStatic(member.getModifiers());
    var values = new ArrayList<Optional<String>>();
    values.add(isFactory ? Optional.of(owner.getCanonicalName()) : value(owner, "", member));
    for (Parameter parameter : member.getParameters()) {
      values.add(
          value(parameter.getType(), parameter.getParameterizedType().getTypeName(), member));
    }
    if (values.contains(Optional.<String>empty())) {
      return Optional.empty();
    }
    String target = values.remove(0).orElseThrow();
    String call =
        (member instanceof Method ? target + "." + member.getName() : "new " + target)
            + values.stream().map(Optional::orElseThrow).collect(joining(", ", "(", ")"));
    return Optional.of(
        member instanceof Method method && method.getReturnType() == void.class
            ? call + "; return Results.of(null, in);"
            : "return Results.%s((Object) %s, in);"
                .formatted(isFactory ? "ofFactory" : "of", call));
  }

  // The cast is to a raw type, so that any generic method takes the value.
  private static Optional<String> value(Class<?> type, String generic, Executable member) {
    String value = MAKERS.getOrDefault(type, LATER_MAKERS.get(type.getSimpleName()));
    if (member.getDeclaringClass().getName().matches("java.lang.(Math|Integer|Long)")
        && (type == int.class || type == long.class)) {
      value = "(in.flag() ? in.small() : in.%s())".formatted(type.getName().charAt(0));
    } else if (value == null && type.isAnnotationPresent(FunctionalInterface.class)) {
      value = Lambdas.of(type, generic, member);
    }
    return Optional.ofNullable(value).map(it -> "((" + type.getCanonicalName() + ") " + it + ")");
  }
}
