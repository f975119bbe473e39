package dev.tactus.http.spi;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Serves the class-path folder {@code tactus/web}. It blocks, so keep it off event loops. */
final class Pages {
  private static final String ROOT = "tactus/web";
  private static final String INDEX = "index.html";

  /** Hidden files, parent folders, empty names and what some file system reads as one of those. */
  private static final Pattern UNSAFE = Pattern.compile("/[./]|[\\\\:%\\p{Cntrl}]|[. ](/|$)");

  private final ClassLoader loader;
  private final boolean caches;
  private final List<String> playable;
  private final Map<String, Asset> cache = new ConcurrentHashMap<>();

  Pages(ClassLoader loader, List<String> games, boolean caches) {
    this.loader = loader;
    this.caches = caches;
    playable = games.stream().filter(game -> isFolderWithIndex("/" + game)).toList();
  }

  /** Returns the games that have a page. */
  List<String> games() {
    return playable;
  }

  SiteResponse answer(SiteRequest request) {
    request.expect("GET");
    String path = request.path();
    if (!path.startsWith("/") || UNSAFE.matcher(path).find()) {
      throw HttpError.notFound();
    }
    String name = path.substring(path.lastIndexOf('/') + 1);
    if (!name.isEmpty() && !name.contains(".")) {
      if (!isFolderWithIndex(path)) {
        throw HttpError.notFound();
      }
      return SiteResponse.redirect(name + "/", request);
    }
    Optional<Asset> asset = asset(name.isEmpty() ? path + INDEX : path);
    if (asset.isEmpty() && path.equals("/") && !playable.isEmpty()) {
      return SiteResponse.redirect(playable.get(0) + "/", request);
    }
    return asset.orElseThrow(HttpError::notFound).answer(request);
  }

  private boolean isFolderWithIndex(String path) {
    return loader.getResource(ROOT + path + "/" + INDEX) != null;
  }

  private Optional<Asset> asset(String path) {
    Asset known = cache.get(path);
    if (known != null) {
      return Optional.of(known);
    }
    Optional<Asset> asset =
        read(path).map(content -> new Asset(path, content, read(path + ".br").orElse(null)));
    if (caches) {
      asset.ifPresent(found -> cache.put(path, found));
    }
    return asset;
  }

  /** Returns a file's content, by its path from the site's root. */
  Optional<byte[]> read(String path) {
    try (InputStream in = loader.getResourceAsStream(ROOT + path)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
