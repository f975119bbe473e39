package dev.tactus.http.spi;

import dev.tactus.engine.Game;
import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.store.spi.NodeStore;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps each build's browser module in the store, so that its replays outlive the build. */
final class Modules {
  static final String API = "/api/modules/";

  private static final Logger LOG = LoggerFactory.getLogger(Modules.class);
  private static final List<String> FILES = List.of("game.wasm", "game.wasm.js", "runtime.js");
  private static final Pattern KEY = Pattern.compile("[a-z0-9-]{1,40}/[0-9a-f]{16}/[a-z.]{1,20}");

  private final NodeStore store;
  private final Executor workers;

  Modules(NodeStore store, Executor workers) {
    this.store = store;
    this.workers = workers;
  }

  void keep(Game<?, ?> game, Pages pages) {
    String folder = game.name() + "/" + HexFormat.of().toHexDigits(Fingerprint.of(game)) + "/";
    for (String file : FILES) {
      pages.read("/" + game.name() + "/" + file).ifPresent(bytes -> put(folder + file, bytes));
    }
  }

  private void put(String key, byte[] bytes) {
    store
        .putBlob(key, bytes)
        .exceptionally(
            failure -> {
              LOG.warn("Cannot store {}, which later builds need for replays", key, failure);
              return null;
            });
  }

  CompletableFuture<SiteResponse> answer(SiteRequest request) {
    request.expect("GET");
    String key = request.path().substring(API.length());
    if (!KEY.matcher(key).matches()) {
      throw HttpError.notFound();
    }
    return store
        .blob(key)
        .thenApplyAsync(
            blob -> new Asset(key, blob.orElseThrow(HttpError::notFound)).answer(request), workers);
  }
}
