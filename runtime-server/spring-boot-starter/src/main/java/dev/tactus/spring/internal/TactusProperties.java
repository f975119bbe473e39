package dev.tactus.spring.internal;

import dev.tactus.servlet.ServletSettings;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The properties under {@code tactus}. Apart from the path, they are options of {@code serve}. */
@ConfigurationProperties("tactus")
record TactusProperties(
    @DefaultValue("/play") String path,
    @Nullable String internal,
    @DefaultValue List<String> origin,
    @DefaultValue List<String> trustProxy,
    @Nullable String token) {
  TactusProperties {
    if (!path.matches("(/[^/*]+)+/?")) {
      throw new IllegalArgumentException("tactus.path must look like /play, unlike " + path);
    }
    path = path.replaceFirst("/$", "");
  }

  void applyTo(ServletSettings settings) {
    Optional.ofNullable(internal).ifPresent(settings::internal);
    Optional.ofNullable(token).ifPresent(settings::consoleToken);
    origin.forEach(settings::allowOrigin);
    trustProxy.forEach(settings::trustProxy);
  }
}
