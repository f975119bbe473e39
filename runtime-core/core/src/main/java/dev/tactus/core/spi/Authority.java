package dev.tactus.core.spi;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What stands between an address's scheme and its path. {@code java.net.URI} finds no host in a
 * name with an underscore, as containers have.
 *
 * @param login before the {@code @}, if there is one
 * @param port -1 if there is none
 */
public record Authority(@Nullable String login, String host, int port) {
  private static final Pattern PARTS =
      Pattern.compile("(?s)(?:(.*)@)?([\\w.-]+|\\[[\\w:.%]+])(?::([0-9]{1,5})?)?");
  private static final int LAST_PORT = 65_535;

  /** Reads what {@code URI.getAuthority} gives. */
  public static Optional<Authority> parse(@Nullable String authority) {
    Matcher parts = PARTS.matcher(authority == null ? "" : authority);
    if (!parts.matches()) {
      return Optional.empty();
    }
    int port = parts.group(3) == null ? -1 : Integer.parseInt(parts.group(3));
    return port > LAST_PORT
        ? Optional.empty()
        : Optional.of(new Authority(parts.group(1), parts.group(2), port));
  }

  public int portOr(int usual) {
    return port < 0 ? usual : port;
  }

  /** Leaves out the login. */
  @Override
  public String toString() {
    return port < 0 ? host : host + ":" + port;
  }
}
