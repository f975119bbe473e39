package dev.tactus.conformance;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;

/** WebKitGTK, from Debian's webkit2gtk-driver. It has no headless mode, so it needs xvfb-run. */
final class WebKitSession implements BrowserPlatform.Session {
  private final Process service;
  private final RemoteWebDriver driver;

  WebKitSession() throws IOException {
    int port = PortProber.findFreePort();
    service =
        new ProcessBuilder("xvfb-run", "-a", "WebKitWebDriver", "--port=" + port)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      PortProber.waitForPortUp(port, 2, TimeUnit.MINUTES);
      driver =
          new RemoteWebDriver(
              URI.create("http://127.0.0.1:" + port).toURL(),
              new ImmutableCapabilities("browserName", "MiniBrowser"));
      driver.manage().timeouts().scriptTimeout(Duration.ofSeconds(170));
    } catch (RuntimeException e) {
      stopService();
      throw e;
    }
  }

  @Override
  public Object eval(String url, String expression, Object... arguments) {
    driver.get(url);
    return driver.executeScript("return " + expression, arguments);
  }

  @Override
  public void close() {
    try {
      driver.quit();
    } finally {
      stopService();
    }
  }

  private void stopService() {
    service.descendants().forEach(ProcessHandle::destroy);
    service.destroy();
  }
}
