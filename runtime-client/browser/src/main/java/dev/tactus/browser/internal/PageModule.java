package dev.tactus.browser.internal;

import dev.tactus.browser.spi.LocalServer;
import dev.tactus.engine.GameState;
import dev.tactus.fingerprint.Fingerprint;
import dev.tactus.replay.Replay;
import dev.tactus.replay.spi.ReplayFile;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSBodyImport;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * A game as the page's scripts see it. A replay runs in the module that was stored with it, under
 * today's scripts, so what the classes of this package export and call must stay compatible. {@code
 * StoredModulesTest} lists it.
 */
public final class PageModule<S extends GameState, I> {
  private final PageSettings<S, I> page;
  private final @Nullable LocalServer<S, I> localServer;

  private PageModule(PageSettings<S, I> page, @Nullable LocalServer<S, I> localServer) {
    this.page = page;
    this.localServer = localServer;
  }

  /** Hands a game to the scripts, to be played on {@code localServer} or else over the network. */
  public static <S extends GameState, I> void register(
      PageSettings<S, I> page, @Nullable LocalServer<S, I> localServer) {
    announce(new PageModule<>(page, localServer));
  }

  @JSExport
  @JSProperty
  public String getId() {
    return page.game.name();
  }

  /** Returns the fingerprint in hex, which a script's bindings must share. */
  @JSExport
  @JSProperty
  public String getRules() {
    return Long.toHexString(Fingerprint.of(page.game));
  }

  @JSExport
  @JSProperty
  public String getTitle() {
    return page.title;
  }

  @JSExport
  @JSProperty
  public String getHelp() {
    return page.help;
  }

  @JSExport
  @JSProperty
  public int getWidth() {
    return page.width;
  }

  @JSExport
  @JSProperty
  public int getHeight() {
    return page.height;
  }

  @JSExport
  @JSProperty
  public boolean isJoystick() {
    return page.joystick;
  }

  @JSExport
  @JSProperty
  public boolean isOffline() {
    return page.offline;
  }

  @JSExport
  @JSProperty
  public String[] getVariants() {
    return page.variants.keySet().toArray(new String[0]);
  }

  @JSExport
  @JSProperty
  public boolean isFillsWindow() {
    return page.fillsWindow;
  }

  @JSExport
  @JSProperty
  public boolean isMultiTouch() {
    return page.multiTouch;
  }

  @JSExport
  @JSProperty
  public String[] getImages() {
    String[] names = new String[page.images.size()];
    for (int at = 0; at < names.length; at++) {
      names[at] = page.images.get(at).name();
    }
    return names;
  }

  @JSExport
  @JSProperty
  public String[] getSounds() {
    return page.sounds.toArray(new String[0]);
  }

  @JSExport
  ScriptClient<S, I> join(ClientShell shell) {
    return new ScriptClient<>(page, shell, localServer);
  }

  /** Returns the zlib stream of a replay file. An inflater here would be a tenth of the module. */
  @JSExport
  Int8Array replayStream(Int8Array file) {
    return Int8Array.copyFromJavaArray(ReplayFile.stream(file.copyToJavaArray()));
  }

  @JSExport
  OpenReplay<S, I> readReplay(Int8Array file, Int8Array inflated) {
    return new OpenReplay<>(page, Replay.read(file.copyToJavaArray(), inflated.copyToJavaArray()));
  }

  @JSBody(
      params = "game",
      imports = @JSBodyImport(alias = "host", fromModule = "tactus"),
      script = "host.register(game);")
  private static native void announce(PageModule<?, ?> game);
}
