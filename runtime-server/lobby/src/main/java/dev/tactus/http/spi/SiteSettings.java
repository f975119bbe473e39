package dev.tactus.http.spi;

import dev.tactus.http.NetworkLimits;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values of a {@code SiteConfig}. */
public record SiteSettings(
    Set<Origin> origins,
    List<Subnet> proxies,
    NetworkLimits limits,
    @Nullable String consoleToken,
    boolean development) {}
