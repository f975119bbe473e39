package dev.tactus.engine;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Constant data for rules, such as a map or a table of units, read from the game's resources. Parse
 * it once, into a {@code static final} field:
 *
 * <pre>{@code
 * static final Terrain VALLEY = Terrain.parse(Assets.text(Terrain.class, "valley.txt"));
 * }</pre>
 *
 * <p>Both arguments must be constants where the call is written, so that the build can find the
 * file. It then copies the content into the page, and adds it to the fingerprint. The name is as
 * for {@link Class#getResource}: relative to the class's package, unless it begins with a slash.
 */
public final class Assets {
  private static final int MAX_BYTES = 16 << 20;

  // A file is read once, so that a rebuild under a running server cannot change its rules.
  private static final ClassValue<Map<String, byte[]>> READ =
      new ClassValue<>() {
        @Override
        protected Map<String, byte[]> computeValue(Class<?> owner) {
          return new ConcurrentHashMap<>();
        }
      };

  private Assets() {}

  /**
   * Returns a UTF-8 file of up to 16 MiB. However it was saved or checked out, the text has no
   * byte-order mark, and its lines end in {@code \n}.
   *
   * @throws IllegalArgumentException if the file is missing, too large or not UTF-8
   */
  public static String text(Class<?> owner, String name) {
    String text;
    try {
      var content = ByteBuffer.wrap(content(owner, name));
      text = StandardCharsets.UTF_8.newDecoder().decode(content).toString();
    } catch (CharacterCodingException e) {
      throw notText(owner, name);
    }
    if (text.indexOf(0) >= 0) {
      throw notText(owner, name);
    }
    return text.substring(text.startsWith("\uFEFF") ? 1 : 0).replaceAll("\r\n?", "\n");
  }

  /**
   * Returns a new array with the exact bytes of a file of up to 16 MiB.
   *
   * @throws IllegalArgumentException if the file is missing or too large
   */
  public static byte[] bytes(Class<?> owner, String name) {
    return content(owner, name).clone();
  }

  private static byte[] content(Class<?> owner, String name) {
    return READ.get(owner).computeIfAbsent(name, unused -> read(owner, name));
  }

  private static byte[] read(Class<?> owner, String name) {
    // These are found in a folder of classes, but not once it has been packed into a jar.
    if (("/" + path(owner, name) + "/").matches("(?s).*(/\\.{0,2}/|\\\\).*")) {
      throw refusal(owner, name, "needs a plain path, with single slashes and no . or .. in it.");
    }
    try (InputStream file = owner.getResourceAsStream(name)) {
      if (file == null) {
        throw refusal(owner, name, "is missing. Put it at that path in src/main/resources.");
      }
      byte[] content = file.readNBytes(MAX_BYTES + 1);
      if (content.length > MAX_BYTES) {
        throw refusal(owner, name, "is larger than 16 MiB, and every page would download it.");
      }
      return content;
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read the asset " + path(owner, name), e);
    }
  }

  private static IllegalArgumentException notText(Class<?> owner, String name) {
    return refusal(owner, name, "is not UTF-8 text. Save it as UTF-8, or use Assets.bytes.");
  }

  private static IllegalArgumentException refusal(Class<?> owner, String name, String reason) {
    return new IllegalArgumentException("The asset " + path(owner, name) + " " + reason);
  }

  private static String path(Class<?> owner, String name) {
    String type = owner.getName().replace('.', '/');
    return name.startsWith("/")
        ? name.substring(1)
        : type.substring(0, type.lastIndexOf('/') + 1) + name;
  }
}
