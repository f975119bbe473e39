package dev.tactus.endtoend.scripts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tactus.endtoend.Ports;
import dev.tactus.examples.tumble.rules.Tumble;
import dev.tactus.examples.tumble.server.TumbleHost;
import dev.tactus.lobby.NewRoom;
import dev.tactus.server.TactusServer;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.teavm.backend.wasm.disasm.Disassembler;
import org.teavm.backend.wasm.disasm.DisassemblyTextWriter;

/** Safari's engine, as WebKitGTK has it. {@code WEBKIT_DRIVER} may name another build's driver. */
class WebKitTour {
  private static final Pattern DEAD_CODE =
      Pattern.compile(
          "\n +(br|br_table|return|throw|throw_ref|unreachable)\\b.*\n +(?!end|else)\\w+");

  private final List<Process> started = new ArrayList<>();

  @AfterEach
  void stop() {
    started.forEach(Process::destroy);
  }

  /** Safari 18 refuses a module with {@code br_on_cast} in code that cannot be reached. */
  @Test
  void modulesHaveNoUnreachableCode() throws IOException {
    assertThat("\n  throw 0\n  br_if_cast $label_6").containsPattern(DEAD_CODE);
    for (String game : List.of("snake", "tumble")) {
      var text = new StringWriter();
      new Disassembler(new DisassemblyTextWriter(new PrintWriter(text)))
          .disassemble(
              Files.readAllBytes(Path.of("../../examples", game, "target/npm/offline.wasm")));
      String code = text.toString().replaceAll("\\(;.*?;\\)", "");
      assertThat(code.lines().anyMatch(line -> line.strip().startsWith("br_if_cast"))).isTrue();
      assertThat(DEAD_CODE.matcher(code).results().map(MatchResult::group)).isEmpty();
    }
  }

  @Test
  void aMatchOfPhysicsIsPlayedToItsEnd() throws IOException {
    RemoteWebDriver page = webKit();
    try (TactusServer server =
        TactusServer.create(config -> config.game(TumbleHost.HOSTED).port(0)).start()) {
      server.lobby().create(NewRoom.named("tumble", "tour").options(new Tumble.Options(12))).join();
      page.manage().timeouts().implicitlyWait(Duration.ofMinutes(2));
      page.get(server.address() + "/tumble/?room=tour&name=Ada");
      page.findElement(By.id("add-bot")).click();
      new Actions(page).keyDown(Keys.ARROW_UP).perform();
      page.findElement(By.id("result"));

      Files.write(
          Files.createDirectories(Path.of("target/screenshots")).resolve("webkit.png"),
          page.getScreenshotAs(OutputType.BYTES));
      var status = (Map<?, ?>) page.executeScript("return tactus.status()");
      System.out.println("WebKit " + page.getCapabilities().getBrowserVersion() + ": " + status);
      assertThat(status.get("desyncs")).isEqualTo(0L);
      assertThat((Long) status.get("checkedTick")).isGreaterThan(100);
    } finally {
      page.quit();
    }
  }

  private RemoteWebDriver webKit() throws IOException {
    String program = System.getenv().getOrDefault("WEBKIT_DRIVER", "/usr/bin/WebKitWebDriver");
    assumeTrue(
        Files.exists(Path.of(program)) || Boolean.parseBoolean(System.getenv("CI")),
        "WebKitWebDriver is not installed");
    Process xvfb =
        new ProcessBuilder("Xvfb", "-displayfd", "1", "-screen", "0", "1100x800x24").start();
    started.add(xvfb);
    int port = Ports.unused();
    var driver =
        new ProcessBuilder(program, "--port=" + port)
            .redirectErrorStream(true)
            .redirectOutput(new File("target/webkit.log"));
    driver.environment().put("DISPLAY", ":" + xvfb.inputReader(UTF_8).readLine());
    started.add(driver.start());
    await()
        .atMost(Duration.ofMinutes(1))
        .ignoreExceptions()
        .untilAsserted(() -> new Socket(InetAddress.getLoopbackAddress(), port).close());
    return new RemoteWebDriver(
        URI.create("http://127.0.0.1:" + port).toURL(),
        new ImmutableCapabilities("browserName", "MiniBrowser"));
  }
}
