package dev.tactus.bindings;

import dev.tactus.engine.Game;
import dev.tactus.wasm.WasmBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a game's npm package. The build calls it. */
public final class NpmPackage {
  private static final String MANIFEST =
      """
      {
        "name": "%s",
        "version": "0.0.0",
        "type": "module",
        "sideEffects": false,
        "types": "./index.d.ts",
        "exports": {
          ".": { "types": "./index.d.ts", "default": "./index.js" },
          "./*": "./*"
        }
      }
      """;

  /** A bundler finds a module's file by this form of its address. */
  private static final String MODULE =
      """
      import %1$sScripts from './%1$s.wasm.js';
      const %1$s = { runtime, scripts: %1$sScripts, url: new URL('./%1$s.wasm', import.meta.url) };
      """;

  private static final String EXPORTS =
      """

      import * as runtime from './runtime.js';
      import { gamePackage } from './_tactus/package.js';
      %s
      export { followTab, JoinError, Smoother, trailAt } from './_tactus/package.js';
      export const { connect, playOffline, openReplay } = gamePackage(types, %s);
      """;

  private static final Pattern SCRIPT = Pattern.compile("'\\./([\\w./-]+\\.js)'");

  private NpmPackage() {}

  /**
   * Writes the package into {@code folder}.
   *
   * @param site the files of the game's page and of {@code _tactus}, each in its folder
   * @param modules the names of the WebAssembly modules: {@code game}, and perhaps {@code offline}
   */
  public static void writeTo(Game<?, ?> game, Path site, List<String> modules, Path folder)
      throws IOException {
    Path page = site.resolve(game.name());
    var loaded = new StringBuilder();
    copy(page, folder, WasmBuild.LOADER, "NOTICE.txt");
    for (String module : modules) {
      copy(page, folder, module + ".wasm", module + ".wasm.js", module + ".wasm.map");
      loaded.append(MODULE.formatted(module));
    }
    copy(site, folder, "_tactus/socket.io-client/LICENSE");
    copyWithImports("package.js", site, folder, new HashSet<>());
    copy(site, folder, "_tactus/graph.js");

    var types = new ScriptTypes(game, Flavour.PACKAGE);
    Files.writeString(
        folder.resolve("index.js"),
        ModuleSource.of(types) + EXPORTS.formatted(loaded, String.join(", ", modules)));
    Files.writeString(folder.resolve("index.d.ts"), Declarations.of(types));
    Files.writeString(folder.resolve("package.json"), MANIFEST.formatted(game.name()));
  }

  private static void copyWithImports(String script, Path site, Path folder, Set<String> copied)
      throws IOException {
    if (copied.add(script)) {
      String path = "_tactus/" + script;
      copy(site, folder, path);
      Matcher imports = SCRIPT.matcher(Files.readString(site.resolve(path)));
      while (imports.find()) {
        copyWithImports(imports.group(1), site, folder, copied);
      }
    }
  }

  private static void copy(Path from, Path to, String... names) throws IOException {
    for (String name : names) {
      Files.createDirectories(to.resolve(name).getParent());
      Files.copy(from.resolve(name), to.resolve(name), StandardCopyOption.REPLACE_EXISTING);
    }
  }
}
