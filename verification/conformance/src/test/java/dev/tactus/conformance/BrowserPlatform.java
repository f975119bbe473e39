package dev.tactus.conformance;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.wasm.WasmBuild;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Compiles programs as the plugin does, and runs them in a browser that starts when first used. */
final class BrowserPlatform implements Platform {
  private static final Path SITE = Path.of("target", "site").toAbsolutePath();
  private static final String RUN =
      """
      (async (file, mainArguments) => {
        const lines = [];
        console.log = line => lines.push(line);
        const { load, explain } = await import("/runtime.js");
        try {
          (await load(file)).exports.main(mainArguments);
        } catch (trap) {
          lines.push((await explain(trap, file)).replaceAll("\\n", " "));
        }
        return lines.join("\\n");
      })(arguments[0], arguments[1])
      """;

  private final String name;
  private final Launcher launcher;
  private Session browser;

  /** A running browser. */
  interface Session {
    /** Opens {@code url}, and returns the value of a JavaScript expression there. */
    Object eval(String url, String expression, Object... arguments);

    void close();

    static Session of(Browser browser) {
      return new Session() {
        @Override
        public Object eval(String url, String expression, Object... arguments) {
          try (Page page = browser.open(url)) {
            return page.eval(expression, arguments);
          }
        }

        @Override
        public void close() {
          browser.close();
        }
      };
    }
  }

  /** Starts a browser. */
  interface Launcher {
    Session launch() throws IOException;
  }

  BrowserPlatform(String name, Launcher launcher) {
    this.name = name;
    this.launcher = launcher;
  }

  @Override
  public List<String> run(Program program, List<String> arguments) throws IOException {
    if (browser == null) {
      browser = launcher.launch();
    }
    String file = program.mainClass() + "." + program.builder() + ".wasm";
    program.builder().buildModule(program, SITE.resolve(file));
    var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", BrowserPlatform::serve);
    server.start();
    try {
      String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
      return String.valueOf(browser.eval(url, RUN, file, arguments)).lines().toList();
    } finally {
      server.stop(0);
    }
  }

  void close() {
    if (browser != null) {
      browser.close();
    }
  }

  @Override
  public String toString() {
    return name;
  }

  private static void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      String name = exchange.getRequestURI().getPath().substring(1);
      boolean isFile = name.equals(WasmBuild.LOADER) || name.matches("[\\w.]+\\.wasm(\\.map)?");
      String type = name.equals(WasmBuild.LOADER) ? "text/javascript" : "application/wasm";
      exchange.getResponseHeaders().set("Content-Type", isFile ? type : "text/html");
      exchange.sendResponseHeaders(200, 0);
      if (isFile) {
        Files.copy(SITE.resolve(name), exchange.getResponseBody());
      }
    }
  }
}
