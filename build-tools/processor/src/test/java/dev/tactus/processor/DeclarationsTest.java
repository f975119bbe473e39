package dev.tactus.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tactus.engine.codec.Codec;
import dev.tactus.engine.codec.Migration;
import dev.tactus.engine.codec.Schema;
import dev.tactus.engine.codec.StateCodec;
import dev.tactus.engine.codec.UnsupportedState;
import dev.tactus.engine.codec.internal.GeneratedClasses;
import dev.tactus.engine.generator.CodecGenerator;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeclarationsTest {
  @TempDir Path output;

  private Codec<Object> codec(String declarations, String... options) throws Exception {
    assertThat(Sources.compile(output, declarations, options)).isEmpty();
    return Sources.codec(output);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          HashMap<String, Integer> f;                  | Use LinkedHashMap or TreeMap.
          List<HashSet<String>> f;                     | Use LinkedHashSet or TreeSet.
          transient int[] f = new int[3];              | Leave it null and fill it
          Random f;                                    | Use the state's random()
          java.time.Instant f;                         | Count ticks
          Thread f;                                    | make it transient
          B f; static class B extends ArrayList<B> {}  | Keep one in a field instead.
          B<Random> f; record B<T>(T t) {}             | Use the state's random()
          final Map<A, A> f = new LinkedHashMap<>(4, 1, true); | in order of access
          """)
  void aFieldThatNoStateMayHaveIsNamedWithItsFix(String members, String fix) {
    assertThatThrownBy(() -> codec("@State class A extends GameState {\n" + members + "}"))
        .isInstanceOf(UnsupportedState.class)
        .hasMessageStartingWith("A.f ")
        .hasMessageContaining(fix);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Input class A {}                                   | A is a class, but messages must not change
          @Input record A(B f) { static class B {} }          | A.f uses B, which is a class
          @Input record A(B f) { interface B {} }             | A.f uses B, which is open to any subtype
          @Input record A(B<String> f) { record B<T>(T t) {} } | A.f uses B, which is generic
          @Input record A(Object f) {}                        | A.f uses Object, which a message cannot hold
          @Input record A(Optional<String> f) {}              | A.f uses Optional, which a message cannot hold
          @Input record A(Set<int[]> f) {}                    | A.f has keys that can change
          @Input record A(List<B> f) { record B() {} }        | A.f collects a type without fields
          @State record A(int f) {}                           | A is a @State, so it must be a class
          @State class A { A(int size) {} }                   | with a constructor without parameters
          @State class A extends ArrayList<String> {}         | A extends java.util.ArrayList
          """)
  void anUnsupportedTypeIsNamed(String declarations, String error) {
    assertThatThrownBy(() -> codec(declarations))
        .isInstanceOf(UnsupportedState.class)
        .hasMessageContaining(error);
  }

  @Test
  void oneBuildReportsEveryField() {
    assertThatThrownBy(() -> codec("@State class A { Random f; Thread g; }"))
        .hasMessageMatching("A.f .*\nA.g .*");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int value, into; final int MAX = 3; private final String name = \"x\".trim();",
        "List<String>[] lists; TreeMap<String, Map<Long, ArrayDeque<A>>> maps = new TreeMap<>();",
        "B b = new B(2); private static class B { private double x; B(double y) { x = y; } }",
        "Player p; Result r = Result.draw(); int tactus = 4;",
        "B b = new C(); abstract static sealed class B {} static final class C extends B {}",
        "final int[] f; A() { this(2); } A(int size) { f = new int[size]; }",
        "B b = new C(); static class B { int größe = 1; } static class C extends B { int größe = 2;"
            + " }",
        "Map<String, B> m = Map.of(); record B(A a, SortedSet<C> s) {} enum C { X {} }",
        "Object f = 3L; List<?> g = List.of('c', 1f); Number n = 2.0; Comparable<?> c = \"\";",
        "B f = new B(); class B { A outer() { return A.this; } }",
        "Runnable f = new Runnable() { int runs; public void run() { runs += tick(); } };",
        "B<int[]> f = new B<>(new int[1]); private record B<T>(T t) {}",
        "List<B> f = List.of(new B(), new B()); record B() {}",
        "Optional<A> f = Optional.of(this); OptionalInt g = OptionalInt.of(1); Stack<A> s = new"
            + " Stack<>();",
        "java.math.BigInteger f = java.math.BigInteger.TEN.pow(30); java.time.DayOfWeek d ="
            + " java.time.DayOfWeek.MONDAY;",
        "EnumMap<Phase, A> f = new EnumMap<>(Phase.class); Set<Phase> g ="
            + " EnumSet.noneOf(Phase.class); A a = this;",
        "Object[] f = new String[] {\"a\"}; Integer[] g = {1, null}; A[][] h = {{this}};",
        "B f = B.X; static class B { static final B X = new B(); final Random r = new Random(1); }",
        "static final Runnable R = () -> {}; Runnable f = R;",
      })
  void naturalJavaSurvivesCopiesSnapshotsAndJson(String members) throws Exception {
    var codec = (StateCodec<Object>) codec("@State class A extends GameState {" + members + "}");
    Object state = codec.create();
    byte[] bytes = codec.toBytes(state);

    assertThat(codec.toBytes(codec.copyInto(state, null))).isEqualTo(bytes);
    assertThat(codec.toBytes(codec.fromBytes(bytes))).isEqualTo(bytes);
    assertThat(codec.schema().fromJson(codec.schema().toJson(bytes))).isEqualTo(bytes);
    assertThat(codec.hash(codec.fromBytes(bytes))).isEqualTo(codec.hash(state));
    var older = new Schema(codec.schema().text() + "\nenum Unused");
    assertThat(codec.toBytes(Migration.byName().read(older, bytes, codec))).isEqualTo(bytes);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-g", "-g:none"})
  void theFieldsThatAConstructorTakesComeFirst(String debugging) throws Exception {
    String declarations =
        """
        @State class A { C c; }
        class B { int hp; final long id; B(long id) { this.id = id; } }
        class C extends B {
          int x;
          final String name;
          C(String name, long id) { super(id); this.name = Objects.requireNonNull(name); }
        }
        """;

    assertThat(codec(declarations, debugging).schema().text())
        .endsWith("class C name:string id:long hp:int x:int");
  }

  @ParameterizedTest
  @CsvSource({"@org.jspecify.annotations.NullMarked, false", "'', true"})
  void aPageIsSparedTheGraphFormIfNullsAreDeclared(String mark, boolean hasGraphForm)
      throws Exception {
    String game =
        " @State class A extends GameState { String name; } class B implements Engine<A, A> {}";
    var codec = (StateCodec<Object>) codec(mark + game);
    byte[] forBrowser = new CodecGenerator(codec.type(), true).forBrowser();

    assertThat(new String(forBrowser, StandardCharsets.ISO_8859_1).contains("TreeOrGraph"))
        .isEqualTo(hasGraphForm);
    if (hasGraphForm) {
      codec.checkTree(codec.create());
    } else {
      assertThatThrownBy(() -> codec.checkTree(codec.create()))
          .hasMessageStartingWith("A.name holds null");
    }
  }

  @Test
  void aClassThatIsRecompiledAloneIsNeverSavedByAnOlderCodec(@TempDir Path jars) throws Exception {
    Class<?> root = codec("@State class A { B b = new B(); } class B { int x; }").type();
    new CodecGenerator(root, true).writeTo(output);
    Codec<Object> built = Sources.codec(jar(jars.resolve("built.jar")));
    assertThat(Sources.compile(output, "class B { int x; int y; }", "-proc:none")).isEmpty();

    assertThat(generatedClass(built)).isEqualTo("game.A$TactusState");
    assertThat(Sources.codec(output).schema().text()).endsWith("class B x:int y:int");
    assertThat(Sources.codec(jar(jars.resolve("stale.jar"))).schema().text()).endsWith("y:int");
  }

  private static String generatedClass(Codec<?> codec) {
    return GeneratedClasses.of(codec.type(), true).getClass().getName();
  }

  private Path jar(Path file) throws IOException {
    try (var zip = new ZipOutputStream(Files.newOutputStream(file));
        Stream<Path> entries = Files.walk(output).filter(Files::isRegularFile)) {
      for (Path entry : entries.toList()) {
        zip.putNextEntry(
            new ZipEntry(output.relativize(entry).toString().replace(File.separatorChar, '/')));
        Files.copy(entry, zip);
      }
    }
    return file;
  }

  @Test
  void aFinalArrayListStaysOneThoughASnapshotCallsItFrozen() throws Exception {
    var codec =
        codec(
            "@org.jspecify.annotations.NullMarked @State class A extends GameState {"
                + " final List<String> names = new ArrayList<>(); }"
                + " class B implements Engine<A, String> {}");
    byte[] bytes = emptySnapshot((StateCodec<?>) codec);
    bytes[bytes.length - 1] = 1;

    assertThat(codec.fromBytes(bytes)).extracting("names").isInstanceOf(ArrayList.class);
  }

  private static <S> byte[] emptySnapshot(StateCodec<S> codec) {
    return codec.toBytes(codec.create());
  }

  private static final String SHOT =
      "sealed interface A%s { record Slap() implements A {} record Flick() implements A {} }";

  @Test
  void variantsUnderARootWithNoAnnotationAreInOrderOfName() throws Exception {
    Sources.compile(output, SHOT.formatted(" permits A.Slap, A.Flick"), "-proc:none");
    try (var loader = new URLClassLoader(new URL[] {output.toUri().toURL()})) {
      assertThat(Codec.of(loader.loadClass("game.A")).schema().text())
          .contains("sealed A A.Flick A.Slap");
    }
  }

  @Test
  void variantsUnderAnAnnotatedRootAreInTheOrderOfPermits() throws Exception {
    assertThat(codec("@Input " + SHOT.formatted(" permits A.Slap, A.Flick")).schema().text())
        .contains("sealed A A.Slap A.Flick");
  }

  @Test
  void anOrderThatAnotherClassHasDecidedIsReportedWithTheClauseThatKeepsIt() throws Exception {
    String bot = "class Bot { A.Flick favourite; } @Input ";
    List<String> notes = Sources.compile(output, bot + SHOT.formatted(""), "-Werror");
    boolean asDeclared = Sources.codec(output).schema().text().contains("sealed A A.Slap A.Flick");

    assertThat(asDeclared).isEqualTo(notes.isEmpty());
    if (Runtime.version().feature() == 17) {
      assertThat(notes).singleElement().asString().endsWith("permits A.Flick, A.Slap");
    }
    assertThat(Sources.compile(output, bot + SHOT.formatted(" permits A.Flick, A.Slap"))).isEmpty();
  }
}
