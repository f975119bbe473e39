package dev.tactus.wasm.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.teavm.backend.javascript.codegen.SourceWriter;
import org.teavm.backend.javascript.rendering.AstWriter;
import org.teavm.jso.impl.JSBodyAstEmitter;
import org.teavm.jso.impl.JSBodyBloatedEmitter;
import org.teavm.jso.impl.JSBodyEmitter;
import org.teavm.jso.impl.JSBodyRepository;
import org.teavm.jso.impl.JsBodyImportInfo;

/**
 * A module holds each {@code JSBody} as text, which a strict script policy will not let it run.
 * This writes them as a JavaScript module, in which the loader looks each up by that text.
 */
final class InlineScripts {
  private static final String THIS = "__this__";

  private InlineScripts() {}

  static String of(JSBodyRepository scripts, byte[] module) {
    String content = new String(module, UTF_8);
    var entries = new TreeSet<String>();
    for (JSBodyEmitter script : scripts.emitters.values()) {
      String body = body(script, scripts.inlineMethods.contains(script.method()));
      // TeaVM also lists those of code that it has left out.
      if (content.contains(body)) {
        String parameters = String.join(",", parameters(script));
        String key = parameters.isEmpty() ? body : parameters + "," + body;
        entries.add("%s: (%s) => {%s\n},\n".formatted(quoted(key), parameters, body));
      }
    }
    return "export default {\n" + String.join("", entries) + "};\n";
  }

  private static List<String> parameters(JSBodyEmitter script) {
    var names = new ArrayList<String>();
    for (JsBodyImportInfo imported : script.imports()) {
      names.add(imported.alias);
    }
    if (!script.isStatic()) {
      names.add(THIS);
    }
    names.addAll(List.of(script.parameterNames()));
    return names;
  }

  /** Returns the text as the module has it, for which TeaVM's own writer is needed. */
  private static String body(JSBodyEmitter script, boolean isExpression) {
    if (!(script instanceof JSBodyAstEmitter parsed)) {
      return ((JSBodyBloatedEmitter) script).script;
    }
    try {
      Class<?> type = Class.forName("org.teavm.jso.impl.wasmgc.WasmGCJSBodyWriter");
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      Field text = type.getDeclaredField("sb");
      text.setAccessible(true);
      var out = (SourceWriter) constructor.newInstance();
      var printer = new AstWriter(out, name -> (writer, precedence) -> writer.append(name));
      if (!script.isStatic()) {
        printer.declareNameEmitter("this", (writer, precedence) -> writer.append(THIS));
      }
      printer.print(parsed.ast);
      return isExpression ? "return " + text.get(out) + ";" : text.get(out).toString();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This version of TeaVM writes scripts in another way", e);
    }
  }

  private static String quoted(String text) {
    return text.chars()
        .mapToObj(
            it ->
                it < ' ' || it == '"' || it == '\\'
                    ? "\\x%02x".formatted(it)
                    : Character.toString(it))
        .collect(joining("", "\"", "\""));
  }
}
