package dev.tactus.processor;

import dev.tactus.engine.codec.Codec;
import java.lang.reflect.Field;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles declarations into the package {@code game}, as a user's build would. */
final class Sources {
  private Sources() {}

  /** Returns each error and warning. */
  static List<String> compile(Path output, String declarations, String... options) {
    var source =
        new SimpleJavaFileObject(URI.create("string:///game/A.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public String getCharContent(boolean ignoreEncodingErrors) {
            return "package game; import dev.tactus.engine.*; import java.util.*;\n" + declarations;
          }
        };
    var found = new DiagnosticCollector<JavaFileObject>();
    List<String> all = new ArrayList<>(List.of(options));
    all.addAll(List.of("-Xlint:all,-path,-serial,-processing", "-d", output.toString()));
    var task =
        ToolProvider.getSystemJavaCompiler().getTask(null, null, found, all, null, List.of(source));
    if (!all.contains("-proc:none")) {
      task.setProcessors(List.of(new CodecProcessor()));
    }
    task.call();
    return found.getDiagnostics().stream().map(problem -> problem.getMessage(Locale.ROOT)).toList();
  }

  /** Loads {@code game.ACodec.INSTANCE} afresh from a folder or a jar. */
  @SuppressWarnings("unchecked")
  static Codec<Object> codec(Path classes) throws Exception {
    var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()});
    try {
      Field instance = Class.forName("game.ACodec", true, loader).getField("INSTANCE");
      instance.setAccessible(true);
      return (Codec<Object>) instance.get(null);
    } catch (ExceptionInInitializerError e) {
      throw (Exception) e.getCause();
    }
  }
}
