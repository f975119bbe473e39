package dev.tactus.browser.internal;

import dev.tactus.engine.GameState;
import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.replay.Replay;
import org.teavm.jso.JSExport;

/** A replay file that has been read, for {@code replay.js} to choose a part and a module. */
final class OpenReplay<S extends GameState, I> {
  private final PageSettings<S, I> page;
  private final Replay replay;

  OpenReplay(PageSettings<S, I> page, Replay replay) {
    this.page = page;
    this.replay = replay;
  }

  @JSExport
  public String game() {
    return replay.game();
  }

  @JSExport
  public int parts() {
    return replay.parts().size();
  }

  /** Returns the fingerprint of a part in hex, or nothing if it is this module's own. */
  @JSExport
  public String otherRules(int part) {
    long fingerprint = replay.parts().get(part).fingerprint();
    return fingerprint == Fingerprint.of(page.game) ? "" : Long.toHexString(fingerprint);
  }

  @JSExport
  public ReplaySession<S, I> play(Screen screen, int part) {
    return new ReplaySession<>(page, screen, replay, replay.parts().get(part));
  }
}
