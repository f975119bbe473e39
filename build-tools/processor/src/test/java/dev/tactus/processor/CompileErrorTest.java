package dev.tactus.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompileErrorTest {
  @TempDir Path output;

  /** Returns each error and warning, after its line number. */
  private List<String> compile(String declarations) {
    var source =
        new SimpleJavaFileObject(URI.create("string:///game/A.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public String getCharContent(boolean ignoreEncodingErrors) {
            return "package game; import dev.tactus.engine.*; import java.util.*;\n" + declarations;
          }
        };
    var found = new DiagnosticCollector<JavaFileObject>();
    var options = List.of("-Xlint:all,-path,-serial", "-d", output.toString());
    var task =
        ToolProvider.getSystemJavaCompiler()
            .getTask(null, null, found, options, null, List.of(source));
    task.setProcessors(List.of(new CodecProcessor()));
    task.call();
    return found.getDiagnostics().stream()
        .map(problem -> problem.getLineNumber() + ": " + problem.getMessage(Locale.ROOT))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          HashMap<String, Integer> f;               | Use LinkedHashMap or TreeMap.
          List<HashSet<String>> f;                  | Use LinkedHashSet or TreeSet.
          private int f;                            | Remove private.
          transient int f;                          | Remove transient
          final String f = "x".trim();              | Remove final.
          final int[] f; A() { this(1); } A(int size) { f = new int[size]; } | Remove final.
          Optional<String> f;                       | Use a @Nullable field.
          Random f;                                 | Use the state's random()
          Object f;                                 | or a sealed type.
          PriorityQueue<String> f;                  | Use a TreeSet
          List<?> f;                                | Name a concrete type.
          Set<int[]> f;                             | Use an id
          B f; interface B {}                       | Make it sealed.
          B f; class B {}                           | Make it static.
          B f; private record B() {}                | Remove private.
          B<String> f; record B<T>(T t) {}          | is generic.
          List<B> f; record B() {}                  | Keep a count instead.
          """)
  void anUnsupportedFieldIsNamedWithItsFix(String members, String fix) {
    assertThat(compile("@State class A extends GameState {\n" + members + "}"))
        .singleElement()
        .asString()
        .startsWith("3: A.f ")
        .contains(fix);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Input class A {}                                                    | A is a class, but messages must not change
          @Input record A(B f) { static class B {} }                           | A.f uses B, which is a class
          @State record A(int f) {}                                            | A is a @State, so it must be a class
          @State class A { A(int size) {} }                                    | A has no constructor that the codec can call
          @State class A extends ArrayList<String> {}                          | A extends java.util.ArrayList
          @State class A extends GameState { int tactus; }                     | A.tactus has the name of an inherited field
          @State class A { B b; static class B { final int f; B() { f = 1; } } } | B.f is final
          """)
  void anUnsupportedTypeIsNamed(String declarations, String error) {
    assertThat(compile(declarations)).singleElement().asString().contains(error);
  }

  @Test
  void oneBuildReportsEveryField() {
    assertThat(compile("@State class A { private int f;\n Object g; }"))
        .satisfiesExactly(
            first -> assertThat(first).startsWith("2: A.f"),
            second -> assertThat(second).startsWith("3: A.g"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@State class A { int value, into, at, depth, hash, in, out, length; final int MAX = 3; }",
        "@Input record A(int[] value, List<String> into, double depth, Map<String, int[]> at) {}",
        "@State class A { Lists l; Values v; record Lists(int[] x) {} record Values(int x) {} }",
        "@State class A { List<String>[] lists; TreeMap<String, Map<Long, ArrayDeque<A>>> maps; }",
        "@State class A { B b; static class B { double x; B(double x) { this.x = x; } } }",
        "@State class A extends GameState { Player p; Result r; }",
        "@State class A { B b; abstract static sealed class B {} static final class C extends B {}}",
        "@State class A { B b; static class B { final int n; final int[] f; B(int n) { this.n = n; f = new int[n]; } } }",
        "@State class A extends B<String> {} class B<T> { T held; int größe; }",
        "@State class A { Map<String, B> m; record B(A a, SortedSet<C> s) {} enum C { X {} } }",
      })
  void naturalJavaCompilesWithoutAWarning(String declarations) {
    assertThat(compile(declarations)).isEmpty();
  }
}
