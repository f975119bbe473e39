package dev.tactus.driver;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.bidi.browsingcontext.CreateContextParameters;
import org.openqa.selenium.bidi.log.BaseLogEntry;
import org.openqa.selenium.bidi.log.LogLevel;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * A headless browser of this system, for use on one thread.
 *
 * <p>Browsers and their drivers are looked for on the {@code PATH}, unless {@code CHROMIUM}, {@code
 * CHROMEDRIVER}, {@code FIREFOX} or {@code GECKODRIVER} names one. If one is missing the calling
 * test is skipped, or fails where {@code CI} is {@code true}.
 */
public final class Browser implements AutoCloseable {
  private static final Duration START_LIMIT = Duration.ofMinutes(2);
  private static final Duration SCRIPT_LIMIT = Duration.ofSeconds(170);

  // Selenium warns that it lacks Chrome's own DevTools protocol, which is not used here.
  private static final Logger DEVTOOLS_LOG = Logger.getLogger("org.openqa.selenium.devtools");

  static {
    DEVTOOLS_LOG.setLevel(Level.SEVERE);
  }

  private final RemoteWebDriver driver;
  private final Map<String, List<String>> errorsByWindow = new ConcurrentHashMap<>();
  private String focusedWindow = "";

  private Browser(RemoteWebDriver driver) {
    this.driver = driver;
    try {
      driver.manage().timeouts().scriptTimeout(SCRIPT_LIMIT);
      LogInspector log = new LogInspector(driver);
      log.onConsoleEntry(this::keepIfError);
      log.onJavaScriptException(this::keepIfError);
    } catch (RuntimeException failure) {
      driver.quit();
      throw failure;
    }
  }

  /** Starts Chromium or Chrome, with further command-line {@code arguments}. */
  public static Browser chromium(String... arguments) {
    Programs programs = new Programs(System.getenv());
    ChromeOptions options = new ChromeOptions();
    options.setBinary(programs.find("CHROMIUM", "chromium", "chromium-browser", "google-chrome"));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage");
    if ("root".equals(System.getProperty("user.name"))) {
      options.addArguments("--no-sandbox"); // Chromium will not start as root otherwise.
    }
    options.addArguments(arguments).enableBiDi().setAcceptInsecureCerts(true);
    ChromeDriverService service =
        new ChromeDriverService.Builder()
            .usingDriverExecutable(programs.find("CHROMEDRIVER", "chromedriver"))
            .withTimeout(START_LIMIT)
            .build();
    return new Browser(new ChromeDriver(service, options));
  }

  /** Starts Firefox. */
  public static Browser firefox() {
    Programs programs = new Programs(System.getenv());
    FirefoxOptions options = new FirefoxOptions();
    options.setBinary(programs.find("FIREFOX", "firefox-esr", "firefox").toPath());
    options.addArguments("-headless").enableBiDi().setAcceptInsecureCerts(true);
    GeckoDriverService service =
        new GeckoDriverService.Builder()
            .usingDriverExecutable(programs.find("GECKODRIVER", "geckodriver"))
            .withTimeout(START_LIMIT)
            .build();
    return new Browser(new FirefoxDriver(service, options));
  }

  /** Loads {@code url} in a desktop-sized window that shares no cookies or storage with others. */
  public Page open(String url) {
    return newPage().resize(1100, 720, 1).go(url);
  }

  /** Like {@link #open}, on a phone-sized screen with two device pixels to a CSS pixel. */
  public Page openOnPhone(String url) {
    return newPage().resize(390, 760, 2).go(url);
  }

  /** Returns the browser's name and version. */
  public String version() {
    return driver.getCapabilities().getBrowserName()
        + " "
        + driver.getCapabilities().getBrowserVersion();
  }

  /** Ends the browser and its driver. */
  @Override
  public void close() {
    driver.quit();
  }

  RemoteWebDriver focus(String window) {
    if (!window.equals(focusedWindow)) {
      driver.switchTo().window(window);
      focusedWindow = window;
    }
    return driver;
  }

  List<String> errors(String window) {
    return errorsByWindow.computeIfAbsent(window, unused -> new CopyOnWriteArrayList<>());
  }

  private Page newPage() {
    String user = new org.openqa.selenium.bidi.module.Browser(driver).createUserContext();
    var parameters = new CreateContextParameters(WindowType.WINDOW).userContext(user);
    return new Page(this, new BrowsingContext(driver, parameters));
  }

  private void keepIfError(BaseLogEntry entry) {
    if (entry.getLevel() == LogLevel.ERROR) {
      errors(entry.getSource().getBrowsingContext().orElse("")).add(entry.getText());
    }
  }
}
