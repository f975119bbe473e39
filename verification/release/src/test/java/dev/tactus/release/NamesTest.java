package dev.tactus.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tactus.cli.TactusCli;
import dev.tactus.client.JoinOptions;
import dev.tactus.jvm.TactusClient;
import dev.tactus.server.TactusServer;
import frozen.quarry.rules.Quarry;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.xpath.XPathFactory;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.InputSource;

/** Looks up each line of names.txt in today's build. */
class NamesTest {
  private static final Path ROOT = Path.of("../..");
  private static final Path PLUGIN =
      ROOT.resolve("build-tools/maven-plugin/target/classes/META-INF/maven/plugin.xml");
  private static final HttpClient HTTP =
      HttpClient.newBuilder().followRedirects(HttpClient.Redirect.NORMAL).build();
  private static TactusServer server;
  private static TactusClient<?, ?> player;

  @BeforeAll
  static void serveARoom() {
    server = TactusServer.create(it -> it.game(Quarry.GAME).development(true).port(0)).start();
    player =
        TactusClient.join(Quarry.GAME, server.address(), JoinOptions.defaults().withRoom("den"));
    Awaitility.await()
        .atMost(Duration.ofSeconds(60))
        .until(() -> exists("address /api/rooms 200 den"));
  }

  @AfterAll
  static void stop() {
    player.close();
    server.close();
  }

  @Test
  void allThatTheReleasesManualShowsIsStillThere() throws Exception {
    boolean hasPage = !Boolean.getBoolean("tactus.skipBrowser");
    var missing = new ArrayList<String>();
    for (String line : new String(Fixtures.read("names.txt"), UTF_8).lines().toList()) {
      boolean needsPage = line.matches("address /( |quarry/|api/modules/).*");
      if (!line.startsWith("#") && (hasPage || !needsPage) && !exists(line)) {
        missing.add(line);
      }
    }
    assertThat(missing).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "type dev.tactus.engine.Gone",
        "member dev.tactus.engine.GameState gone(): int",
        "member dev.tactus.engine.GameState tick(): long",
        "member dev.tactus.engine.GameState tick(int): int",
        "member dev.tactus.engine.GameState static tick(): int",
        "command serve --por",
        "command gone --port",
        "address /api/gone 200",
        "address /api/games 200 gone",
        "artifact tactus-gone",
        "goal build port",
        "property tactus.gone"
      })
  void aNameThatIsGoneIsMissed(String line) throws Exception {
    assertThat(exists(line)).isFalse();
  }

  private static boolean exists(String line) throws Exception {
    List<String> words = List.of(line.split(" ", -1));
    String name = words.get(1);
    List<String> rest = words.subList(2, words.size());
    return switch (words.get(0)) {
      case "type" -> !membersOf(name).isEmpty();
      case "member" -> membersOf(name).contains(String.join(" ", rest));
      case "command" -> helpShows(words.subList(1, words.size() - 1), words.get(words.size() - 1));
      case "address" -> answers(name, Integer.parseInt(rest.get(0)), rest.subList(1, rest.size()));
      case "artifact" -> isBuilt(name);
      case "goal" ->
          pluginHas("//mojo[goal='%s']//parameter[name='%s']".formatted(name, rest.get(0)));
      case "property" -> pluginHas("//mojo/configuration/*[.='${%s}']".formatted(name));
      default -> throw new IllegalArgumentException(line);
    };
  }

  /** Returns nothing unless the class is there and public. */
  private static List<String> membersOf(String name) {
    Class<?> type;
    try {
      type = Class.forName(name, false, NamesTest.class.getClassLoader());
    } catch (ClassNotFoundException gone) {
      return List.of();
    }
    return Stream.of(
            Stream.of("class"),
            Arrays.stream(type.getFields()).map(Field::getName),
            Arrays.stream(type.getConstructors()).map(it -> "new" + parametersOf(it)),
            Arrays.stream(type.getMethods()).flatMap(NamesTest::signaturesOf))
        .filter(members -> Modifier.isPublic(type.getModifiers()))
        .flatMap(members -> members)
        .toList();
  }

  private static Stream<String> signaturesOf(Method method) {
    String kind = Modifier.isStatic(method.getModifiers()) ? "static " : "";
    return Stream.of("?", method.getReturnType().getSimpleName())
        .map(result -> kind + method.getName() + parametersOf(method) + ": " + result);
  }

  private static String parametersOf(Executable member) {
    return Arrays.stream(member.getParameterTypes())
        .map(Class::getSimpleName)
        .collect(joining(", ", "(", ")"));
  }

  private static boolean helpShows(List<String> command, String word) {
    var out = new StringWriter();
    String[] args = Stream.concat(command.stream(), Stream.of("--help")).toArray(String[]::new);
    TactusCli.create(cli -> cli.game(Quarry.GAME))
        .run(Map.of(), new PrintWriter(out, true), new PrintWriter(new StringWriter()), args);
    return hasWord(out.toString(), word);
  }

  private static boolean answers(String path, int status, List<String> words) throws Exception {
    var request = HttpRequest.newBuilder(URI.create(server.address() + path)).build();
    HttpResponse<String> response = HTTP.send(request, HttpResponse.BodyHandlers.ofString());
    return response.statusCode() == status
        && words.stream().allMatch(word -> hasWord(response.body(), word));
  }

  private static boolean hasWord(String text, String word) {
    return Pattern.compile("(?<![\\w-])" + Pattern.quote(word) + "(?![\\w-])").matcher(text).find();
  }

  private static boolean isBuilt(String artifact) throws Exception {
    String modules = Files.readString(ROOT.resolve("pom.xml"));
    for (var module : Pattern.compile("<module>(.*)</").matcher(modules).results().toList()) {
      String query = "/*/*[local-name()='artifactId'][.='%s']".formatted(artifact);
      if (has(ROOT.resolve(module.group(1)).resolve("pom.xml"), query)) {
        return true;
      }
    }
    return false;
  }

  private static boolean pluginHas(String query) throws Exception {
    return has(PLUGIN, query);
  }

  private static boolean has(Path xml, String query) throws Exception {
    return XPathFactory.newInstance()
        .newXPath()
        .evaluateExpression(query, new InputSource(xml.toUri().toString()), Boolean.class);
  }
}
