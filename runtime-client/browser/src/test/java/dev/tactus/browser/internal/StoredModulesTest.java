package dev.tactus.browser.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.teavm.jso.JSExport;

/**
 * A replay runs in the module that was stored with it, under today's scripts. These lists are what
 * every stored module has and needs. Never take a line out. A script that uses something newer must
 * do without it too, which the optional members in {@code page.d.ts} make the type checker see.
 */
class StoredModulesTest {
  private static final List<String> GAME =
      List.of(
          "int getWidth()",
          "int getHeight()",
          "String getTitle()",
          "String getHelp()",
          "String getId()",
          "boolean isJoystick()",
          "OpenReplay readReplay(Int8Array)");

  private static final List<String> REPLAY =
      List.of(
          "String game()",
          "int parts()",
          "String otherRules(int)",
          "ReplaySession play(Screen, int)");

  private static final List<String> SESSION =
      List.of(
          "void draw()",
          "void steer(int, int)",
          "void key(String, boolean)",
          "void pointer(String, double, double)",
          "void activateCard(int, String)",
          "void activatePanel(int, String)",
          "int ticks()",
          "int ticksPerSecond()",
          "int position()",
          "void playAt(double)",
          "void seek(int)");

  @Test
  void aModuleExportsWhatStoredOnesDo() {

    assertThat(exports(OpenReplay.class)).containsAll(REPLAY);
    // A module ignores arguments that it does not know, so a method may gain some at its end.
    List<String> exported = exports(PageModule.class, ViewSession.class, ReplaySession.class);
    assertThat(Stream.concat(GAME.stream(), SESSION.stream()))
        .allSatisfy(
            stored ->
                assertThat(exported).anyMatch(now -> now.startsWith(stored.replace(")", ""))));
  }

  @Test
  void theReplayPageReliesOnNothingElse() throws IOException {
    String types = Files.readString(Path.of("src/main/types/page.d.ts"));

    assertThat(required(types, "Game")).isNotEmpty().isSubsetOf(names(GAME));
    assertThat(required(types, "OpenReplay")).isNotEmpty().isSubsetOf(names(REPLAY));
    assertThat(required(types, "Session")).isNotEmpty().isSubsetOf(names(SESSION));
    assertThat(required(types, "ReplaySession")).isNotEmpty().isSubsetOf(names(SESSION));
    assertThat(found(found(types, "type PointerAction = (.*)").get(0), "'(\\w+)'"))
        .containsExactly("DOWN", "DRAG", "HOVER", "UP", "CANCEL");
  }

  /** Returns the members of a TypeScript interface that are not optional. */
  private static List<String> required(String types, String name) {
    String body = found(types, "interface " + name + " [^{]*\\{([^}]*)}").get(0);
    return found(body, "\n  (\\w+)[(:]");
  }

  @Test
  void theScriptsStillGiveWhatStoredModulesCall() throws IOException {
    assertThat(scripts("loading", "module"))
        .contains("'runtime.js'", "window.tactus)", "registry.register =", ".main([])");
    assertThat(scripts("frame"))
        .contains("context: ", "view: ", "card: ", "panel: ", "toast: (text)");
    assertThat(scripts("items"))
        .contains("  begin() {", "  add(kind, id, label, value, color, note", "  end() {")
        .contains("heading:", "row(", "log(", "line:", "button:", "hold(", "swatch:", "field(");
    assertThat(scripts("script-view", "frames"))
        .contains("connect(stageContext, send, request, toast", "keepCurrentAsPrevious: ()")
        .contains("showPrevious: (bytes", "showCurrent: (bytes", "showMoment: (alpha, time, me")
        .contains("draw: ()", "steer: (dx, dy", "key: (code, down", "pointer: (action, x, y");
  }

  private static List<String> exports(Class<?>... types) {
    return Stream.of(types)
        .flatMap(type -> Stream.of(type.getDeclaredMethods()))
        .filter(method -> method.isAnnotationPresent(JSExport.class))
        .map(StoredModulesTest::signature)
        .toList();
  }

  private static String signature(Method method) {
    String parameters =
        Stream.of(method.getParameterTypes()).map(Class::getSimpleName).collect(joining(", "));
    return method.getReturnType().getSimpleName() + " " + method.getName() + "(" + parameters + ")";
  }

  /** Returns the names that a script uses: a getter is a property. */
  private static List<String> names(List<String> signatures) {
    return found(String.join("\n", signatures), " (?:get|is)?(\\w+)\\(").stream()
        .map(name -> Character.toLowerCase(name.charAt(0)) + name.substring(1))
        .toList();
  }

  private static List<String> found(String text, String pattern) {
    return Pattern.compile(pattern).matcher(text).results().map(it -> it.group(1)).toList();
  }

  private static String scripts(String... names) throws IOException {
    var text = new StringBuilder();
    for (String name : names) {
      try (InputStream in =
          Screen.class.getResourceAsStream("/tactus/web/_tactus/" + name + ".js")) {
        text.append(new String(in.readAllBytes(), UTF_8));
      }
    }
    return text.toString();
  }
}
