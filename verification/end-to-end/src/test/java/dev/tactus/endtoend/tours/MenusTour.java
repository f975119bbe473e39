package dev.tactus.endtoend.tours;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tactus.client.JoinOptions;
import dev.tactus.driver.Browser;
import dev.tactus.driver.Page;
import dev.tactus.examples.puck.rules.Puck;
import dev.tactus.examples.puck.server.PuckHost;
import dev.tactus.examples.snake.server.SnakeHost;
import dev.tactus.jvm.TactusClient;
import dev.tactus.lobby.Authenticator;
import dev.tactus.lobby.Refusal;
import dev.tactus.lobby.User;
import dev.tactus.server.TactusServer;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The menus, the replays and the console, on a phone and on a server that asks who one is. */
class MenusTour {
  private static final Authenticator MEMBERS_ONLY =
      login -> {
        String member = login.caller().cookie("member").orElse(login.token());
        return member.matches("[A-Z][a-z]+")
            ? completedFuture(User.guest(member))
            : failedFuture(Refusal.unauthorized("Sign in first."));
      };

  @AutoClose private static Browser browser;

  @AutoClose
  private final TactusServer server =
      TactusServer.create(
              config ->
                  config
                      .game(PuckHost.HOSTED)
                      .game(SnakeHost.HOSTED)
                      .authenticator(MEMBERS_ONLY)
                      .port(0))
          .start();

  @BeforeAll
  static void openBrowser() {
    browser = Browser.chromium();
  }

  @Test
  void theAuditFindsWhatItLooksFor() {
    try (Page page = browser.openOnPhone(server.address() + "/healthz")) {
      page.eval("void document.body.append(document.createElement('button'))");

      assertThat(Audit.findings(page).toString()).contains("button-name", " by ");
    }
  }

  @Test
  void aMatchIsSetUpAndLeftByKeyboardAlone() {
    try (Page page = asMember("/")) {
      Audit.check(page.awaitText("No rooms yet"), "landing");
      choose(page, "#puck .primary").find("#menu");
      Audit.check(page, "menu");
      choose(page, "#private").awaitText("1 more needed");
      choose(page, "#add-bot").awaitText("Bot");
      choose(page, "#panel .kick").find("dialog");
      Audit.check(page, "remove");
      choose(page, "#remove").awaitText("You win!");
      choose(page, "#rematch");
      choose(page, "#leave").find("#menu");
    }
  }

  @Test
  void aPhonesHeaderHoldsEverythingWhileItReconnects() {
    try (Page page =
        asMember("/snake/?quick&name=Ada").resize(320, 640, 2).awaitPlaying().awaitText("Bot")) {
      server.close();

      Audit.check(page.awaitText("Reconnecting"), "reconnecting");
    }
  }

  @Test
  void replaysAreFoundByMembersAndRefusedToStrangers() {
    for (int match = 1; match <= 10; match++) {
      playAndForfeit("rink " + match, match == 3 ? "Cy" : "Ann");
    }
    try (Page stranger = browser.openOnPhone(server.address() + "/puck/?replay=rink+1");
        Page member = asMember("/puck/?replay")) {
      stranger.awaitText("Sign in first.");

      Audit.check(member.awaitText("rink 10"), "replays");
      member.click("#older").await("replays.children.length === 10");
      member.type("#search", "rink 3").await("replays.children.length === 1");
      member.click("#replays a").awaitText("The empty team forfeits.");
      assertThat(member.text("#result")).contains("Cy");
      Audit.check(member, "replay");
    }
  }

  @Test
  void theOperatorWatchesAReplayWithNoAccountAndSeesTheServerGo() {
    playAndForfeit("final", "Cy");
    try (Page page = browser.open(server.consoleAddress()).awaitText("Download")) {
      page.click("#rooms button").find("#close");
      assertThat(Audit.serious(page.screenshot(Audit.screenshotFile("console")))).isEmpty();
      page.click("#replays a").awaitText("The empty team forfeits.").driver().navigate().back();

      page.awaitText("ready");
      server.close();
      page.awaitText("unreachable").await("!document.querySelector('main button:enabled')");
    }
  }

  private void playAndForfeit(String room, String winner) {
    JoinOptions options = JoinOptions.defaults().withRoom(room);
    try (var stays = TactusClient.join(Puck.GAME, server.address(), options.withToken(winner))) {
      var leaves = TactusClient.join(Puck.GAME, server.address(), options.withToken("Bob"));
      await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> stays.confirmedState().players().size() == 2);
      leaves.close();
      await().atMost(Duration.ofMinutes(1)).until(() -> stays.confirmedState().result() != null);
    }
  }

  private Page asMember(String path) {
    Page page = browser.openOnPhone(server.address() + "/healthz");
    page.eval("document.cookie = 'member=Ada'");
    return page.go(server.address() + path);
  }

  /** Presses Tab until an element has the focus, and then Enter. */
  private static Page choose(Page page, String selector) {
    page.find(selector);
    for (int tabs = 0;
        page.eval("document.activeElement.matches(arguments[0])", selector).equals(false);
        tabs++) {
      assertThat(tabs).as("tabs to reach " + selector).isLessThan(20);
      page.press(Keys.TAB);
    }
    return page.press(Keys.ENTER);
  }
}
