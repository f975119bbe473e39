package dev.tactus.driver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.By;
import org.openqa.selenium.JavascriptException;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** One window of a {@link Browser}. Methods that take a CSS selector wait until it is visible. */
public final class Page implements AutoCloseable {
  private static final Duration WAIT_LIMIT = Duration.ofSeconds(90);
  // A page that has logged an error has usually stopped, and a whole suite would wait in vain.
  private static final Duration WAIT_LIMIT_AFTER_ERROR = Duration.ofSeconds(20);
  private static final Duration WAIT_STEP = Duration.ofMillis(50);
  private static final int MAX_FINDS = 10;
  private static final String FIRST_VISIBLE =
      "[...document.querySelectorAll(arguments[0])].find(e => e.checkVisibility())";

  private final Browser browser;
  private final BrowsingContext window;

  Page(Browser browser, BrowsingContext window) {
    this.browser = browser;
    this.window = window;
  }

  /** Loads {@code url}. */
  public Page go(String url) {
    driver().get(url);
    return this;
  }

  /** Loads the page again, as its user would. */
  public Page reload() {
    driver().navigate().refresh();
    return this;
  }

  /** Sets the size in CSS pixels, and how many device pixels make one. */
  public Page resize(int width, int height, double pixelRatio) {
    window.setViewport(width, height, pixelRatio);
    return this;
  }

  /**
   * Returns the value of a JavaScript expression, which sees {@code arguments}. A promise is
   * awaited. Numbers come back as {@code Long} or {@code Double}, objects as maps.
   */
  public @Nullable Object eval(String expression, Object... arguments) {
    return driver().executeScript("return (" + expression + ");", arguments);
  }

  /** Returns the value of a JavaScript expression once it is truthy and does not throw. */
  public Object await(String expression, Object... arguments) {
    long startNanos = System.nanoTime();
    JavascriptException thrown = null;
    while (System.nanoTime() - startNanos
        < (errors().isEmpty() ? WAIT_LIMIT : WAIT_LIMIT_AFTER_ERROR).toNanos()) {
      try {
        Object value = eval("(" + expression + ") || null", arguments);
        if (value != null) {
          return value;
        }
      } catch (JavascriptException notYet) {
        thrown = notYet;
      }
      LockSupport.parkNanos(WAIT_STEP.toNanos());
    }
    throw new AssertionError(
        "Never true: %s with %s%nConsole errors: %s%nThe page says: %s"
            .formatted(expression, List.of(arguments), errors(), eval("document.body.innerText")),
        thrown);
  }

  /** Waits until the page shows {@code text}. */
  public Page awaitText(String text) {
    await("document.body.innerText.includes(arguments[0])", text);
    return this;
  }

  /** Waits until a game's page is connected and has compared a hash with the server's. */
  public Page awaitPlaying() {
    await("tactus.status().connected && tactus.status().checkedHash");
    return this;
  }

  /** Returns {@code window.tactus.status()} of a game's page. */
  public Map<?, ?> status() {
    return (Map<?, ?>) await("window.tactus.status()");
  }

  /** Returns the first visible element that matches. */
  public WebElement find(String selector) {
    return (WebElement) await(FIRST_VISIBLE, selector);
  }

  /** Returns the text of an element. */
  public String text(String selector) {
    return with(selector, element -> Objects.toString(eval("arguments[0].innerText", element)));
  }

  /** Clicks an element. */
  public Page click(String selector) {
    return act(selector, WebElement::click);
  }

  /** Clicks a point of an element, given in fractions of its width and height. */
  public Page click(String selector, double x, double y) {
    return act(
        selector,
        element -> pointAt(new Actions(driver(), Duration.ZERO), element, x, y).click().perform());
  }

  /** Drags across an element, between points given in fractions of its width and height. */
  public Page drag(String selector, double fromX, double fromY, double toX, double toY) {
    return act(
        selector,
        element -> {
          Actions held =
              pointAt(new Actions(driver(), Duration.ZERO), element, fromX, fromY).clickAndHold();
          pointAt(held, element, toX, toY).release().perform();
        });
  }

  /** Types into an element. {@link org.openqa.selenium.Keys} has the keys that are not text. */
  public Page type(String selector, CharSequence... keys) {
    return act(selector, element -> element.sendKeys(keys));
  }

  /** Chooses a file in a file input. */
  public Page upload(String selector, Path file) {
    driver().findElement(By.cssSelector(selector)).sendKeys(file.toAbsolutePath().toString());
    return this;
  }

  /** Presses and releases keys, wherever the focus is. */
  public Page press(CharSequence... keys) {
    new Actions(driver()).sendKeys(keys).perform();
    return this;
  }

  /** Returns every uncaught exception and {@code console.error} so far. */
  public List<String> errors() {
    return List.copyOf(browser.errors(window.getId()));
  }

  /** Saves what the window shows as a PNG file. */
  public Page screenshot(Path file) {
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      Files.write(file, Base64.getDecoder().decode(window.captureScreenshot()));
      return this;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Returns Selenium's driver, turned to this page until another page is used. */
  public RemoteWebDriver driver() {
    return browser.focus(window.getId());
  }

  /** Closes the window. */
  @Override
  public void close() {
    window.close();
  }

  private Page act(String selector, Consumer<WebElement> action) {
    return with(
        selector,
        element -> {
          action.accept(element);
          return this;
        });
  }

  /** A page that redraws a list may replace an element between its being found and used. */
  private <T> T with(String selector, Function<WebElement, T> use) {
    for (int left = MAX_FINDS; ; left--) {
      try {
        return use.apply(find(selector));
      } catch (StaleElementReferenceException replaced) {
        if (left == 1) {
          throw replaced;
        }
      }
    }
  }

  private static Actions pointAt(Actions actions, WebElement element, double x, double y) {
    var size = element.getSize();
    return actions.moveToElement(
        element, (int) ((x - 0.5) * size.width), (int) ((y - 0.5) * size.height));
  }
}
