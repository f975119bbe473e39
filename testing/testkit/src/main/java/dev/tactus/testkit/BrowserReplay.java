package dev.tactus.testkit;

import dev.tactus.check.RulesCheck;
import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.engine.Game;
import dev.tactus.engine.GameState;
import dev.tactus.engine.codec.spi.ByteReader;
import dev.tactus.engine.codec.spi.ByteWriter;
import dev.tactus.testkit.Fault.Kind;
import dev.tactus.testkit.internal.Coverage;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import org.opentest4j.TestAbortedException;

/**
 * Replays matches in a real browser, and compares its hash with the JVM's on every tick. Add {@code
 * tactus-wasm} and {@code tactus-browser-driver} to the test's dependencies, and keep the game in a
 * static field in the module of its engine or its state.
 *
 * <p>A call compiles the rules, which takes some seconds. If there is no browser the test is
 * skipped, or fails where the environment has {@code CI=true}.
 */
public final class BrowserReplay {
  private BrowserReplay() {}

  /** Replays one match in Chromium. */
  public static <S extends GameState, I> void check(Game<S, I> game, Match<I> match) {
    try (Browser browser = chromium()) {
      check(browser, game, List.of(match));
    }
  }

  /** Replays generated matches in Chromium. */
  public static void check(Matches<?, ?> matches) {
    try (Browser browser = chromium()) {
      check(browser, matches);
    }
  }

  /** Replays generated matches in {@code browser}. */
  public static <S extends GameState, I> void check(Browser browser, Matches<S, I> matches) {
    check(
        browser,
        matches.game,
        IntStream.range(0, matches.count).mapToObj(matches::generate).toList());
  }

  // Build tools count a skipped test, and do not say why it was skipped.
  private static Browser chromium() {
    try {
      return Browser.chromium();
    } catch (TestAbortedException missing) {
      System.err.println("The rules were NOT compared with a browser. " + missing.getMessage());
      throw missing;
    }
  }

  private static <S extends GameState, I> void check(
      Browser browser, Game<S, I> game, List<Match<I>> matches) {
    try (var site = ReplaySite.serve(game);
        Page page = browser.open(site.url())) {
      page.eval("window.loaded");
      var coverage = new Coverage();
      for (Match<I> match : matches) {
        var inspector = new Inspector<>(game, match);
        var server = new ServerRun<>(inspector);
        try {
          compare(page, inspector, server, "in " + browser.version());
        } catch (Fault difference) {
          throw difference.given(RulesCheck.problems(game));
        }
        server.reportTo(coverage);
      }
      coverage.require();
    }
  }

  private static <S extends GameState, I> void compare(
      Page page, Inspector<S, I> inspector, ServerRun<S, I> server, String where) {
    var script = new ByteWriter();
    script.writeBytes(server.ticks.get(0).state());
    for (ServerRun.Sealed tick : server.ticks.subList(1, server.ticks.size())) {
      script.writeAll(tick.frame());
      script.writeFixedInt(inspector.codec.hash(inspector.codec.fromBytes(tick.state())));
    }
    Object reply =
        page.eval(
            "window.replay(arguments[0])",
            Base64.getEncoder().encodeToString(script.toByteArray()));
    var verdict = new ByteReader(Base64.getDecoder().decode(String.valueOf(reply)));
    inspector.tick = verdict.readUnsigned();
    String thrown = verdict.readString();
    if (!thrown.isEmpty()) {
      throw inspector.fault(Kind.BROWSER, "the rules threw " + thrown + " " + where + ".");
    }
    if (verdict.remaining() > 0) {
      S state = inspector.codec.fromBytes(verdict.readBytes());
      inspector.agree(server.ticks.get(inspector.tick).state(), state, Kind.BROWSER, where);
      throw inspector.fault(Kind.BROWSER, "the same state has another hash " + where + ".");
    }
    if (inspector.tick != inspector.match.ticks()) {
      throw inspector.fault(Kind.BROWSER, "the replay ended early " + where + ".");
    }
  }
}
