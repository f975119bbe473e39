package dev.tactus.http.spi;

import static java.util.Map.entry;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** A file that is compressed and tagged once, and served many times. */
final class Asset {
  private static final String UNLESS_REFUSED = "(?!\\s*;\\s*q=0(\\.0*)?\\s*(,|$))";
  private static final Pattern ACCEPTS_GZIP = Pattern.compile("\\bgzip\\b" + UNLESS_REFUSED);
  private static final Pattern ACCEPTS_BROTLI = Pattern.compile("\\bbr\\b" + UNLESS_REFUSED);
  private static final Pattern RANGE = Pattern.compile("bytes=(?!-$)([0-9]{0,18})-([0-9]{0,18})");
  private static final Map<String, String> TYPES =
      Map.ofEntries(
          entry("html", "text/html; charset=utf-8"),
          entry("css", "text/css; charset=utf-8"),
          entry("js", "text/javascript; charset=utf-8"),
          entry("mjs", "text/javascript; charset=utf-8"),
          entry("txt", "text/plain; charset=utf-8"),
          entry("json", "application/json"),
          entry("map", "application/json"),
          entry("webmanifest", "application/manifest+json"),
          entry("xml", "application/xml"),
          entry("wasm", "application/wasm"),
          entry("svg", "image/svg+xml"),
          entry("png", "image/png"),
          entry("jpg", "image/jpeg"),
          entry("jpeg", "image/jpeg"),
          entry("gif", "image/gif"),
          entry("webp", "image/webp"),
          entry("avif", "image/avif"),
          entry("ico", "image/x-icon"),
          entry("woff2", "font/woff2"),
          entry("ttf", "font/ttf"),
          entry("mp3", "audio/mpeg"),
          entry("ogg", "audio/ogg"),
          entry("opus", "audio/ogg"),
          entry("m4a", "audio/mp4"),
          entry("aac", "audio/aac"),
          entry("flac", "audio/flac"),
          entry("wav", "audio/wav"),
          entry("mp4", "video/mp4"),
          entry("webm", "video/webm"));

  private final String type;
  private final byte[] plain;
  private final byte[] gzipped;
  private final byte @Nullable [] brotli;
  private final String tag;

  Asset(String name, byte[] content) {
    this(name, content, null);
  }

  /** Takes also the content as the build compressed it, which is too slow to do here. */
  Asset(String name, byte[] content, byte @Nullable [] brotli) {
    this.brotli = brotli;
    String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    type = TYPES.getOrDefault(extension, "application/octet-stream");
    plain = content;
    gzipped = gzip(content);
    var checksum = new CRC32C();
    checksum.update(content);
    tag = "\"" + Long.toHexString(checksum.getValue()) + "-" + content.length + "\"";
  }

  SiteResponse answer(SiteRequest request) {
    String encodings = request.peer().header("Accept-Encoding").orElse("");
    Matcher range = RANGE.matcher(request.peer().header("Range").orElse(""));
    SiteResponse response;
    if (request.peer().header("If-None-Match").orElse("").contains(tag)) {
      response = new SiteResponse(304, type, new byte[0]);
    } else if (range.matches() && request.peer().header("If-Range").isEmpty()) {
      // Safari plays no media without this. If-Range never holds, since the tag is weak.
      response = part(range.group(1), range.group(2));
    } else if (brotli != null && ACCEPTS_BROTLI.matcher(encodings).find()) {
      response = new SiteResponse(200, type, brotli).header("Content-Encoding", "br");
    } else if (gzipped.length < plain.length && ACCEPTS_GZIP.matcher(encodings).find()) {
      response = new SiteResponse(200, type, gzipped).header("Content-Encoding", "gzip");
    } else {
      response = new SiteResponse(200, type, plain);
    }
    // Always revalidated: a stale module would be refused for its fingerprint, reload after reload.
    return response
        .header("Cache-Control", "no-cache")
        .header("Accept-Ranges", "bytes")
        .header("ETag", "W/" + tag)
        .header("Vary", "Accept-Encoding, Origin");
  }

  private SiteResponse part(String first, String last) {
    int size = plain.length;
    long from = first.isEmpty() ? Math.max(0, size - Long.parseLong(last)) : Long.parseLong(first);
    long end = first.isEmpty() || last.isEmpty() ? size : Math.min(size, Long.parseLong(last) + 1);
    return from < end
        ? new SiteResponse(206, type, Body.of(plain, (int) from, (int) end))
            .header("Content-Range", "bytes " + from + "-" + (end - 1) + "/" + size)
        : new SiteResponse(416, type, new byte[0]).header("Content-Range", "bytes */" + size);
  }

  private static byte[] gzip(byte[] content) {
    var bytes = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(bytes)) {
      out.write(content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
