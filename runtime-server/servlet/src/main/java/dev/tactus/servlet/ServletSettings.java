package dev.tactus.servlet;

import dev.tactus.http.SiteConfig;
import dev.tactus.servlet.internal.Mount;

/** The settings of a {@link TactusServlet}. Only a game is required. */
public final class ServletSettings extends SiteConfig<ServletSettings> {
  ServletSettings() {}

  @Override
  protected ServletSettings self() {
    return this;
  }

  Mount mount() {
    return new Mount(this, siteSettings());
  }
}
